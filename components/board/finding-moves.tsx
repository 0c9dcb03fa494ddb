import { useTranslations } from "next-intl";
import { type RefObject, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import type { Move } from "@/lib/domain/findings/moves";
import { BarredMoves } from "./barred-moves";
import { MoveForm } from "./move-form";

type Props = { finding: FindingDetail; heading: RefObject<HTMLElement | null> };

/** A button for each move that this person may make, and the reason against each of the others. */
export function FindingMoves({ finding, heading }: Props) {
  const t = useTranslations();
  // The form keeps the finding as it was shown: if someone else acts meanwhile, the server says so and nothing is lost.
  const [started, setStarted] = useState<{ move: Move; finding: FindingDetail } | null>(null);
  const [state, setState] = useState<"open" | "cancelled" | "done">("cancelled");

  const allowed = finding.moves.filter(({ obstacle }) => !obstacle);
  const isNextStep = (move: Move) =>
    finding.request || finding.proposal
      ? move === "tolerate" || move === "second"
      : move === "claim" || move === "resolve";

  return (
    <>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {allowed.map(({ move }) => (
          <Button
            key={move}
            aria-haspopup="dialog"
            size="sm"
            variant={isNextStep(move) ? "primary" : "secondary"}
            onClick={() => {
              setStarted({ move, finding });
              setState("open");
            }}
          >
            {t(`board.moves.${move}.button`)}
          </Button>
        ))}
      </div>
      <BarredMoves
        label={t("board.panel.unavailable")}
        moves={finding.moves}
        nameOf={(move) => t(`board.moves.${move}.button`)}
      />
      <Dialog
        wide={started?.move === "tolerate" || started?.move === "second"}
        open={state === "open"}
        onOpenChange={() => setState("cancelled")}
        // A move that was made takes its button away.
        finalFocus={state === "done" ? heading : true}
        title={started && t(`board.moves.${started.move}.title`, { finding: finding.key })}
        description={started && t(`board.moves.${started.move}.description`)}
      >
        {started && <MoveForm key={started.move} {...started} onDone={() => setState("done")} />}
      </Dialog>
    </>
  );
}
