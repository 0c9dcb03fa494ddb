"use client";

import { Plus, X } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { createContext, use, useId, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import type { Problem } from "@/lib/domain/problem";
import { type FormNode, fieldIn, fitted } from "@/lib/domain/seats/output-form";
import { useFieldWords } from "./use-field-words";

/** Each problem's path is that of a field on screen. */
export const FormProblems = createContext<Problem[]>([]);

export type FieldProps<N = FormNode> = {
  node: N;
  path: string;
  value: unknown;
  /** `at` is the field that was touched, whose problems no longer apply. */
  onChange: (value: unknown, at: string) => void;
};
type Of<T> = FieldProps<Extract<FormNode, { type: T }>> & { label: string; hint?: string; error?: string };

const ONE_LINE = 300;
const PARAGRAPH = 4000;
const namesIn = (path: string) => path.split(".").filter((part) => !/^\d+$/.test(part));
const focusIn = (box: Element | null | undefined) =>
  box?.querySelector<HTMLElement>("textarea, input, select")?.focus();

function useProblemText({ node, path, value }: FieldProps): string | undefined {
  const t = useTranslations("seats.problems");
  const english = useLocale() === "en";
  const word = ({ code, message }: Problem) => {
    if (code === "shape" && typeof value === "string") {
      if (value.trim() === "") return t("required");
      if (node.type === "number") return t("number");
      const most = node.type === "text" && node.most;
      if (most && value.length > most) return t("tooLong", { most, actual: value.length });
    }
    if (code === "shape" && node.type === "list" && (value as unknown[]).length < node.least) return t("tooFew");
    // The particulars are written for an agent, in English.
    return english ? `${t(code)} (${message})` : `${t(code)}（${message}）`;
  };
  const own = use(FormProblems).filter((problem) => problem.path === path);
  return [...new Set(own.map(word))].join(" ") || undefined;
}

export function GroupFields({ node, path, value, onChange }: FieldProps) {
  if (node.type !== "group") return null;
  // A citation needs an answer's number or a file's path only for that source.
  const source = fieldIn(value, "source");
  const idle = (name: string) =>
    source !== undefined &&
    fieldIn(value, name) === "" &&
    ((name === "answer" && source !== "answer") || (name === "path" && source !== "file"));
  return node.fields.map(
    ([name, field]) =>
      !idle(name) && (
        <OutputField
          key={name}
          node={field}
          path={path ? `${path}.${name}` : name}
          value={fieldIn(value, name)}
          onChange={(inner, at) => onChange({ ...(value as object), [name]: inner }, at)}
        />
      ),
  );
}

function Group({ label, hint, error, ...field }: Of<"group">) {
  const t = useTranslations("seats.form");
  const { node, path, value, onChange } = field;
  return (
    <Field group name={path} label={label} error={error} className="grow">
      {hint && <p className="mb-1.5 text-[0.8125rem] text-muted">{hint}</p>}
      {node.nullable && (
        <Checkbox
          label={t("include", { label })}
          checked={value !== null}
          onChange={({ target }) => onChange(fitted(node, target.checked ? {} : null), path)}
        />
      )}
      {value !== null && (
        <div className="flex flex-col gap-3 border-l-2 pl-3">
          <GroupFields {...field} />
        </div>
      )}
    </Field>
  );
}

function List({ node, path, value, onChange, label, hint, error }: Of<"list">) {
  const t = useTranslations("seats.form");
  const item = useFieldWords().item(namesIn(path).at(-1) ?? "");
  const addId = useId();
  const list = useRef<HTMLOListElement>(null);
  const items = value as unknown[];

  function add() {
    flushSync(() => onChange([...items, fitted(node.item, undefined)], path));
    focusIn(list.current?.lastElementChild);
  }
  function remove(index: number) {
    flushSync(() => onChange(items.toSpliced(index, 1), path));
    document.getElementById(addId)?.focus();
  }

  return (
    <Field group name={path} label={label} error={error}>
      {hint && <p className="mb-1.5 text-[0.8125rem] text-muted">{hint}</p>}
      <ol ref={list} className="mb-2 flex flex-col gap-3 empty:hidden">
        {items.map((inner, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: every control is driven by its value, so none has state to lose
          <li key={index} className="relative [&>*>:first-child]:font-normal [&>*>:first-child]:text-muted">
            <OutputField
              node={node.item}
              path={`${path}.${index}`}
              value={inner}
              label={t("numbered", { item, number: index + 1 })}
              onChange={(next, at) => onChange(items.with(index, next), at)}
            />
            <Button
              variant="ghost"
              size="icon"
              className="absolute! -top-1.5 right-0 pointer-coarse:-top-3.5"
              aria-label={t("remove", { item, number: index + 1 })}
              onClick={() => remove(index)}
            >
              <X aria-hidden />
            </Button>
          </li>
        ))}
      </ol>
      <Button id={addId} size="sm" disabled={items.length === node.most} onClick={add}>
        <Plus aria-hidden />
        {t("add", { item })}
      </Button>
    </Field>
  );
}

function Control({ node, path, value, onChange }: FieldProps) {
  const t = useTranslations("seats.form");
  const words = useFieldWords();
  const control = {
    value: value as string,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value, path),
  };
  if (node.type === "choice") {
    return (
      <Select {...control} className="max-w-xs">
        <option value="">{t("choose")}</option>
        {node.values.map((one) => (
          <option key={one} value={one}>
            {words.value(one)}
          </option>
        ))}
      </Select>
    );
  }
  if (node.type !== "text") return <Input {...control} inputMode="numeric" className="max-w-24" />;
  const most = node.most ?? 0;
  return <Textarea {...control} rows={most > PARAGRAPH ? 3 : most > ONE_LINE * 2 ? 2 : 1} />;
}

/** One field, or a whole list or group of them. An entry of a list is given its label. */
function OutputField({ label: given, ...field }: FieldProps & { label?: string }) {
  const words = useFieldWords();
  const error = useProblemText(field);
  const { node, path, value, onChange } = field;
  const [name = "", parent] = namesIn(path).reverse();
  const label = given ?? words.label(name, parent);
  const hint = given ? undefined : words.hint(name, parent);

  if (node.type === "group") return <Group {...{ ...field, node, label, hint, error }} />;
  if (node.type === "list") return <List {...{ ...field, node, label, hint, error }} />;
  if (node.type === "flag") {
    return (
      <Field group hideLabel name={path} label={label} error={error}>
        <Checkbox
          {...{ label, hint }}
          checked={value === true}
          onChange={({ target }) => onChange(target.checked, path)}
        />
      </Field>
    );
  }
  return (
    <Field name={path} optional={node.nullable && !namesIn(path).includes("evidence")} {...{ label, hint, error }}>
      <Control {...field} />
    </Field>
  );
}
