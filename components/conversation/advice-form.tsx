"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import type { Card } from "@/lib/domain/questions/card";
import type { Reply } from "@/lib/domain/questions/question-state";
import { ReplyForm } from "./reply-form";
import { useReplyDraft } from "./use-reply-draft";

type Props = { card: Card; scope: string; advise: Action<Reply> };

export function AdviceForm({ card, scope, advise }: Props) {
  const t = useTranslations("help.advice");
  const draft = useReplyDraft(scope, card.id);

  async function send({ unknown, ...reply }: Reply) {
    const result = await advise({
      ...reply,
      unknown: false,
      text: unknown ? (reply.text ?? t("unknown")) : reply.text,
    });
    if (result.ok) draft.discard();
    return result;
  }

  // Advice on a fixed decision needs no option.
  return (
    <ReplyForm
      card={{ ...card, fixed: false }}
      labelledBy={card.id}
      draft={draft}
      send={send}
      submitLabel={t("submit")}
    />
  );
}
