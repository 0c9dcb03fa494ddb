import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RowsField } from "@/components/contract/form-parts";
import { TextField } from "./fields";

type Bound = { name: string; value: string | null; onChange(text: string): void };

type Props<T> = {
  kind: "health" | "roles" | "dependencies" | "secrets";
  /** The list's path in the configuration, by which a refusal names a field. */
  at: string;
  of: T[];
  blank: T;
  nameHint?: string;
  onChange(rows: T[]): void;
  children(bind: (key: keyof T & string) => Bound): ReactNode;
};

/** A list whose rows each have a name and some fields of text. */
export function NamedRows<T extends Record<string, string | null>>({
  kind,
  at,
  nameHint,
  children,
  ...list
}: Props<T>) {
  const t = useTranslations("commands");
  return (
    <RowsField
      {...list}
      least={0}
      title={t(`${kind}.title`)}
      addLabel={t(`${kind}.add`)}
      nameOf={(_, number) => t(`${kind}.row`, { number })}
    >
      {(row, change, index) => {
        const bind = (key: string): Bound => ({
          name: `${at}.${index}.${key}`,
          value: row[key] ?? null,
          onChange: (text) => change({ [key]: text } as Partial<T>),
        });
        return (
          <div className="grid gap-3 sm:grid-cols-2">
            <TextField {...bind("name")} label={t("name")} hint={nameHint} />
            {children(bind)}
          </div>
        );
      }}
    </RowsField>
  );
}
