import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";

type Props<T> = Omit<ComponentProps<typeof Field>, "children"> & {
  value: T | null;
  onChange(value: T): void;
  placeholder?: string;
};

const EXACT = { spellCheck: false, autoCapitalize: "off", autoComplete: "off" };

export function CommandField({ value, onChange, placeholder, ...field }: Props<string>) {
  return (
    <Field {...field}>
      <Textarea
        {...EXACT}
        rows={1}
        className="font-mono"
        placeholder={placeholder}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

export function TextField({ value, onChange, placeholder, ...field }: Props<string>) {
  return (
    <Field {...field}>
      <Input
        {...EXACT}
        placeholder={placeholder}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

/** Null is one that the server holds and does not show. */
export function SecretField({ value, onChange, ...field }: Props<string>) {
  const t = useTranslations("commands");
  return (
    <Field {...field}>
      <Input
        type="password"
        autoComplete="new-password"
        placeholder={value === null ? t("kept") : undefined}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

export function NumberField({ value, onChange, ...field }: Props<number>) {
  return (
    <Field {...field}>
      <Input
        type="number"
        step="any"
        className="max-w-32"
        value={value || ""}
        onChange={({ target }) => onChange(Number(target.value))}
      />
    </Field>
  );
}
