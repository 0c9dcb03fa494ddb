"use client";

import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Card } from "@/lib/domain/questions/card";
import type { Reply } from "@/lib/domain/questions/question-state";
import { ReplyForm } from "./reply-form";

export type Revision = Reply & { questionId: string; version: number };

type Answered = { card: Card; given: Reply & { version: number } };

/**
 * `answered` is null once the answer can no longer be revised. An open dialog stays, even if the step ends meanwhile, so
 * that the refusal finds the draft still there.
 */
export function ReviseDialog({ answered, revise }: { answered: Answered | null; revise: Action<Revision> }) {
  const [opened, setOpened] = useState<Answered | null>(null);
  const shown = answered ?? opened;
  return (
    shown && (
      <Revising {...shown} revise={revise} open={opened !== null} setOpen={(open) => setOpened(open ? shown : null)} />
    )
  );
}

type Props = Answered & { revise: Action<Revision>; open: boolean; setOpen(open: boolean): void };

function Revising({ card, given, revise, open, setOpen }: Props) {
  const t = useTranslations("conversation.exchange");
  const id = useId();
  const hydrated = useHydrated();
  const [draft, setDraft] = useState(given);

  function toggle(next: boolean) {
    if (next && draft.version !== given.version) setDraft(given);
    setOpen(next);
  }

  async function send(reply: Reply) {
    const result = await revise({ ...reply, questionId: card.id, version: draft.version });
    if (result.ok) setOpen(false);
    return result;
  }

  const trigger = (
    <Button variant="ghost" size="sm" disabled={!hydrated} data-waiting="" aria-describedby={`asked-${card.id}`}>
      {t("revise")}
    </Button>
  );
  return (
    <Dialog trigger={trigger} title={t("reviseTitle")} description={t("reviseText")} open={open} onOpenChange={toggle}>
      <p id={id} className="wrap-anywhere mb-3 font-semibold">
        {card.prompt}
      </p>
      <ReplyForm
        card={card}
        labelledBy={id}
        draft={{
          optionId: draft.optionId,
          text: draft.text ?? "",
          choose: (optionId) => setDraft({ ...draft, optionId }),
          write: (text) => setDraft({ ...draft, text }),
        }}
        send={send}
        submitLabel={t("reviseConfirm")}
      />
    </Dialog>
  );
}
