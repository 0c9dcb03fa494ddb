import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";

type Props<T> = {
  title: string;
  description?: string;
  /** What it means that this part is not set up. */
  none: string;
  value: T | null;
  blank: T;
  guess?: Partial<T> | null;
  onChange(value: T | null): void;
  trial: ReactNode;
  children(value: T, change: (fields: Partial<T>) => void): ReactNode;
};

/** A part of the configuration that may be absent. Setting it up starts from the guess, where there is one. */
export function PartCard<T>({ title, description, none, value, blank, guess, onChange, trial, children }: Props<T>) {
  const t = useTranslations("commands");
  const card = useRef<HTMLElement>(null);
  const [guessed, setGuessed] = useState(false);

  function toggle() {
    flushSync(() => onChange(value ? null : { ...blank, ...guess }));
    setGuessed(Boolean(guess));
    card.current?.querySelector("textarea")?.focus();
  }

  return (
    <Card
      ref={card}
      aria-label={title}
      title={title}
      description={value ? description : none}
      actions={
        <Button size="sm" variant={value ? "ghost" : "secondary"} onClick={toggle}>
          {value ? <Trash2 aria-hidden /> : <Plus aria-hidden />}
          {t(value ? "remove" : "setUp")}
        </Button>
      }
    >
      {value && (
        <div className="flex flex-col gap-4">
          {guessed && <Notice>{t("guessed")}</Notice>}
          {children(value, (fields) => onChange({ ...value, ...fields }))}
          {trial}
        </div>
      )}
    </Card>
  );
}
