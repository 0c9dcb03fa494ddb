"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { formText } from "@/components/ui/form-text";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { TurnButton } from "./turn-button";

export type Asking = { colleagueId: string; note: string };

type Props = {
  /** Null once the question is explained, or being explained. */
  explain: Action<void> | null;
  ask: Action<Asking>;
  colleagues: { userId: string; name: string }[];
};

const QUIET = { variant: "ghost", size: "sm" } as const;

/** The Don's two ways of getting help with a question. */
export function HelpButtons({ explain, ask, colleagues }: Props) {
  const t = useTranslations("help");

  async function send(data: FormData) {
    const result = await ask({ colleagueId: formText(data, "colleagueId"), note: formText(data, "note") });
    return result.ok ? { ...result, value: null } : result;
  }

  return (
    <>
      {explain && (
        <TurnButton {...QUIET} action={explain} stays>
          {t("explain.button")}
        </TurnButton>
      )}
      {colleagues.length === 0 ? (
        <Dialog trigger={<Button {...QUIET}>{t("ask.button")}</Button>} title={t("ask.button")}>
          {t("ask.nobody")}
        </Dialog>
      ) : (
        <FormDialog
          button={{ ...QUIET, label: t("ask.button") }}
          title={t("ask.button")}
          description={t("ask.description")}
          submitLabel={t("ask.submit")}
          onSubmit={send}
        >
          <Field name="colleagueId" label={t("ask.colleague")}>
            <Select>
              {colleagues.map(({ userId, name }) => (
                <option key={userId} value={userId}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
          <Field name="note" label={t("ask.note")} optional>
            <Textarea />
          </Field>
        </FormDialog>
      )}
    </>
  );
}
