import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, use, useRef } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { FormContext } from "@/components/ui/form-context";
import { Textarea } from "@/components/ui/textarea";

type LinesProps = { name: string; label: string; hint?: string; value: string[]; onChange(lines: string[]): void };

export function LinesField({ value, onChange, hint, ...field }: LinesProps) {
  const t = useTranslations("contract.form");
  const { error } = use(FormContext);
  // A refusal names one line of the list.
  const name = error?.field?.startsWith(`${field.name}.`) ? error.field : field.name;
  return (
    <Field {...field} name={name} hint={hint ?? t("perLine")}>
      <Textarea rows={2} value={value.join("\n")} onChange={({ target }) => onChange(target.value.split("\n"))} />
    </Field>
  );
}

type RowsProps<T> = {
  title: string;
  of: T[];
  /** The fewest that may be left. */
  least: number;
  blank: T;
  addLabel: string;
  nameOf(row: T, number: number): string;
  onChange(rows: T[]): void;
  children(row: T, change: (fields: Partial<T>) => void, index: number): ReactNode;
};

/** A list of records, to which one can be added and from which one can be removed. */
export function RowsField<T>({ title, of, least, blank, addLabel, nameOf, onChange, children }: RowsProps<T>) {
  const t = useTranslations("contract.form");
  const list = useRef<HTMLDivElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  function add() {
    flushSync(() => onChange([...of, blank]));
    list.current?.lastElementChild?.querySelector<HTMLElement>("input, textarea")?.focus();
  }

  function remove(index: number) {
    onChange(of.toSpliced(index, 1));
    addButton.current?.focus({ preventScroll: true });
  }

  return (
    <section className="space-y-2">
      <h3 className="font-semibold">{title}</h3>
      <div ref={list} className="divide-y rounded-lg border bg-surface empty:hidden">
        {of.map((row, index) => {
          const name = nameOf(row, index + 1);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a new row has no id yet, and every field is controlled
            <fieldset key={index} aria-label={name} className="space-y-3 p-3">
              <div className="-mb-0.5 flex min-h-7 items-center justify-between font-medium text-muted text-xs">
                {name}
                {of.length > least && (
                  <Button variant="ghost" size="sm" aria-label={t("remove", { name })} onClick={() => remove(index)}>
                    <Trash2 aria-hidden />
                  </Button>
                )}
              </div>
              {children(row, (fields) => onChange(of.with(index, { ...row, ...fields })), index)}
            </fieldset>
          );
        })}
      </div>
      <Button ref={addButton} size="sm" onClick={add}>
        <Plus aria-hidden />
        {addLabel}
      </Button>
    </section>
  );
}
