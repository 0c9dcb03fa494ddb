"use client";

import { useTranslations } from "next-intl";
import type { ReactNode, Ref } from "react";
import type { Action, ActionError } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { SubmitButton } from "@/components/ui/submit-button";
import { Textarea } from "@/components/ui/textarea";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Card } from "@/lib/domain/questions/card";
import { needsWords } from "@/lib/domain/questions/own-questions";
import type { Reply } from "@/lib/domain/questions/question-state";
import { OptionList } from "./option-list";

export interface ReplyDraft {
  optionId: string | null;
  text: string;
  choose(optionId: string | null): void;
  write(text: string): void;
}

type Props = {
  card: Card;
  labelledBy: string;
  draft: ReplyDraft;
  send: Action<Reply>;
  submitLabel: string;
  /** Further quiet buttons. */
  children?: ReactNode;
  ref?: Ref<HTMLFormElement>;
};

export function ReplyForm({ card, labelledBy, draft, send, submitLabel, children, ref }: Props) {
  const t = useTranslations("conversation.card");
  const hydrated = useHydrated();
  const { optionId } = draft;
  const text = draft.text.trim() || null;
  const unknown = useAction(() => send({ optionId: null, text, unknown: true }));

  async function submit() {
    const lacks = (code: "needsOption" | "needsAnswer" | "needsWords", field?: string): ActionError => ({
      ok: false,
      code,
      message: t(code),
      field,
    });
    unknown.clear();
    if (optionId === null && card.fixed) return lacks("needsOption");
    if (optionId === null && text === null) return lacks("needsAnswer");
    if (text === null && needsWords(optionId)) return lacks("needsWords", "text");
    return send({ optionId, text, unknown: false });
  }

  return (
    <Form ref={ref} onSubmit={submit} className="gap-3!">
      <OptionList
        options={card.options}
        labelledBy={labelledBy}
        chosen={optionId}
        disabled={!hydrated}
        onChoose={draft.choose}
      />
      <Field name="text" label={t("text")} hideLabel>
        <Textarea
          rows={2}
          value={draft.text}
          readOnly={!hydrated}
          placeholder={t(card.fixed ? "textBeside" : "textInstead")}
          onChange={({ target }) => draft.write(target.value)}
        />
      </Field>
      {unknown.error && <Notice tone="danger">{unknown.error.message}</Notice>}
      <div className="order-last flex flex-wrap items-center gap-2">
        <div className="-ml-2 flex flex-wrap items-center">
          {!card.fixed && (
            <Button
              variant="ghost"
              size="sm"
              disabled={!hydrated}
              data-waiting=""
              pending={unknown.pending}
              onClick={() => unknown.run(null)}
            >
              {t("unknown")}
            </Button>
          )}
          {children}
          {!card.fixed && optionId !== null && (
            <Button variant="ghost" size="sm" onClick={() => draft.choose(null)}>
              {t("clear")}
            </Button>
          )}
        </div>
        <SubmitButton className="ml-auto">{submitLabel}</SubmitButton>
      </div>
    </Form>
  );
}
