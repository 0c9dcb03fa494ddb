import { useDraft } from "@/components/ui/use-draft";
import type { ReplyDraft } from "./reply-form";

/** The questions of one heist for which this person has typed something. `scope` names the person and the heist. */
export function useDraftedQuestions(scope: string) {
  const [joined, setJoined] = useDraft(`${scope}:questions`);
  const ids = joined.split(" ").filter(Boolean);
  const without = (id: string) => ids.filter((other) => other !== id);
  return {
    ids,
    add: (id: string) => setJoined([...without(id), id].join(" ")),
    remove: (id: string) => setJoined(without(id).join(" ")),
  };
}

/** A reply that survives a reload and a failed request. */
export function useReplyDraft(scope: string, questionId: string): ReplyDraft & { discard(): void } {
  const drafted = useDraftedQuestions(scope);
  const [optionId, setOptionId, discardOption] = useDraft(`${scope}:${questionId}:option`);
  const [text, setText, discardText] = useDraft(`${scope}:${questionId}:text`);
  return {
    optionId: optionId || null,
    text,
    choose: (chosen) => setOptionId(chosen ?? ""),
    write(typed) {
      setText(typed);
      drafted.add(questionId);
    },
    discard() {
      discardOption();
      discardText();
      drafted.remove(questionId);
    },
  };
}
