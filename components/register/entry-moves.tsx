"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { BoardActions } from "@/components/board/board-actions";
import { SignedAs } from "@/components/board/decision-form";
import { ToleranceFields } from "@/components/board/tolerance-fields";
import { useDraftFields } from "@/components/board/use-draft-fields";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { Textarea } from "@/components/ui/textarea";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { RegisterRow } from "@/lib/domain/tolerance/register";
import type { Decider } from "@/lib/domain/tolerance/tolerance";

const MOVES = ["renew", "revoke"] as const;

interface Props extends Pick<RegisterRow, "id" | "renew" | "revoke" | "control"> {
  finding: Pick<RegisterRow["finding"], "id" | "key" | "severity">;
  decider: Decider;
  act: BoardActions["move"];
}

function EntryForm({
  move,
  onDone,
  id,
  finding,
  renew,
  control,
  decider,
  act,
}: Props & { move: (typeof MOVES)[number]; onDone: () => void }) {
  const t = useTranslations();
  const { field, discard } = useDraftFields(`${finding.id}:${move}`);
  const renewal = move === "renew" ? renew : null;
  const target = { findingId: finding.id, move, severity: renewal?.severity ?? finding.severity, toleranceId: id };
  return (
    <Form
      submitLabel={t(`board.moves.${move}.submit`)}
      submitVariant={renewal ? "primary" : "danger"}
      secondary={<DialogClose />}
      onSubmit={(form) => act(target, form)}
      onSuccess={() => {
        onDone();
        discard();
      }}
    >
      <Field name="reason" label={t("board.fields.reason")}>
        <Textarea required {...field("words")} />
      </Field>
      {renewal && <ToleranceFields field={field} expiry={renewal.expiry} control={control} />}
      {renewal?.needsSecond && <Notice>{t("register.second.warning")}</Notice>}
      {renewal?.selfChecked && <Notice tone="warning">{t("board.selfCheckedWarning")}</Notice>}
      <SignedAs decider={decider} />
    </Form>
  );
}

export function EntryMoves(props: Props) {
  const t = useTranslations();
  const hydrated = useHydrated();
  const finding = props.finding.key;
  // The form keeps the row as it was shown: if someone else acts meanwhile, the server says so and nothing is lost.
  const [started, setStarted] = useState<(Props & { move: (typeof MOVES)[number] }) | null>(null);
  const [state, setState] = useState<"open" | "cancelled" | "done">("cancelled");
  return (
    <div className="flex gap-2 empty:hidden">
      {MOVES.filter((move) => props[move]).map((move) => (
        <Button
          key={move}
          aria-haspopup="dialog"
          size="sm"
          disabled={!hydrated}
          data-waiting=""
          aria-label={t(`board.moves.${move}.title`, { finding })}
          onClick={() => {
            setStarted({ ...props, move });
            setState("open");
          }}
        >
          {t(`register.entry.${move}`)}
        </Button>
      ))}
      <Dialog
        open={state === "open"}
        onOpenChange={() => setState("cancelled")}
        // A move that was made takes its button away.
        finalFocus={state === "done" ? () => document.querySelector<HTMLElement>(`[data-entry="${finding}"]`) : true}
        title={started && t(`board.moves.${started.move}.title`, { finding })}
        description={started && t(`board.moves.${started.move}.description`)}
      >
        {started && <EntryForm key={started.move} {...started} onDone={() => setState("done")} />}
      </Dialog>
    </div>
  );
}
