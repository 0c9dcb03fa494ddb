"use client";

import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useDraftedQuestions, useReplyDraft } from "./use-reply-draft";

function UnsentDraft({ scope, questionId, sent }: { scope: string; questionId: string; sent?: string | null }) {
  const t = useTranslations("conversation.leftover");
  const { text, discard } = useReplyDraft(scope, questionId);
  if (text.trim() === "" || text.trim() === sent) return null;
  const action = (
    <Button size="sm" onClick={discard}>
      {t("discard")}
    </Button>
  );
  return (
    <Notice tone="warning" title={t("title")} action={action}>
      <p className="whitespace-pre-wrap">{text}</p>
    </Notice>
  );
}

type Props = {
  scope: string;
  pendingId: string | null;
  /** The words of each answer, by question. */
  sent: Record<string, string | null>;
};

/** Words typed for a question that has since gone, as when it was answered in another tab. */
export function UnsentDrafts({ scope, pendingId, sent }: Props) {
  const { ids } = useDraftedQuestions(scope);
  return ids
    .filter((id) => id !== pendingId)
    .map((id) => <UnsentDraft key={id} scope={scope} questionId={id} sent={sent[id]} />);
}
