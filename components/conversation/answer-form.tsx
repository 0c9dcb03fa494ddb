"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, use, useRef } from "react";
import type { Action } from "@/components/ui/action-result";
import type { Card } from "@/lib/domain/questions/card";
import type { Reply } from "@/lib/domain/questions/question-state";
import { ReplyForm } from "./reply-form";
import { TurnButton } from "./turn-button";
import { FollowTurn } from "./turn-frame";
import { useNumberKeys } from "./use-number-keys";
import { useReplyDraft } from "./use-reply-draft";

type Props = {
  card: Card;
  labelledBy: string;
  scope: string;
  answer: Action<Reply>;
  settle: Action<void> | null;
  help: ReactNode;
};

export function AnswerForm({ card, labelledBy, scope, answer, settle, help }: Props) {
  const t = useTranslations("conversation.card");
  const follow = use(FollowTurn);
  const form = useRef<HTMLFormElement>(null);
  const draft = useReplyDraft(scope, card.id);
  useNumberKeys(form);

  async function send(reply: Reply) {
    follow();
    const result = await answer(reply);
    if (result.ok) draft.discard();
    return result;
  }

  return (
    <>
      <ReplyForm ref={form} card={card} labelledBy={labelledBy} draft={draft} send={send} submitLabel={t("answer")}>
        {help}
        {settle && (
          <TurnButton variant="ghost" size="sm" action={settle}>
            {t("settle")}
          </TurnButton>
        )}
      </ReplyForm>
      <p className="pointer-coarse:hidden text-right text-muted text-xs max-sm:hidden">
        {t("keys", { count: card.options.length })}
      </p>
    </>
  );
}
