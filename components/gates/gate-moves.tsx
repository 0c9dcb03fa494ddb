import { useTranslations } from "next-intl";
import { type RefObject, useState } from "react";
import { BarredMoves } from "@/components/board/barred-moves";
import { useWords } from "@/components/board/use-words";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import type { FeatureChoices } from "@/lib/domain/features/feature-choices";
import type { GateDetail, OfferedMove } from "@/lib/domain/gates/gates-view";
import type { GateMove } from "@/lib/domain/gates/moves";
import { GateForm } from "./gate-form";
import type { GateAction, GateTarget } from "./gates-address";

type Props = {
  project: string;
  detail: GateDetail;
  targets: FeatureChoices;
  act: GateAction;
  heading: RefObject<HTMLElement | null>;
};

/** A button for each move that this person may make, and the reason against each of the others. */
export function GateMoves({ project, detail, targets, act, heading }: Props) {
  const t = useTranslations();
  const words = useWords();
  // The form keeps the submissions and the specification that were shown, so that a verdict on older ones is refused.
  const [started, setStarted] = useState<{ target: GateTarget; offer: OfferedMove } | null>(null);
  const [state, setState] = useState<"open" | "cancelled" | "done">("cancelled");
  const { feature, standing, submissionIds, specificationDigest, moves } = detail;
  const gate = standing.number;

  const allowed = moves.filter(({ obstacle }) => !obstacle);
  const awaitsWork = !standing.submissionId && detail.step !== "audit";
  const likely = allowed.some(({ move }) => move === "judge") ? "judge" : awaitsWork && "submit";
  allowed.sort((one, other) => Number(other.move === likely) - Number(one.move === likely));
  const label = (move: GateMove) =>
    t(move === "submit" && standing.submissionId ? "gates.moves.submit.again" : `gates.moves.${move}.button`);

  return (
    <>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {allowed.map((offer) => (
          <Button
            key={offer.move}
            aria-haspopup="dialog"
            size="sm"
            variant={offer.move === likely ? "primary" : "secondary"}
            onClick={() => {
              setStarted({
                offer,
                target: { project, feature, gate, move: offer.move, submissionIds, specificationDigest },
              });
              setState("open");
            }}
          >
            {label(offer.move)}
          </Button>
        ))}
      </div>
      <BarredMoves label={t("gates.panel.unavailable")} moves={moves} nameOf={label} />
      <Dialog
        open={state === "open"}
        onOpenChange={() => setState("cancelled")}
        // A move that was made takes its button away.
        finalFocus={state === "done" ? heading : true}
        title={started && t(`gates.moves.${started.offer.move}.button`)}
        description={`#${feature} · ${words.gate(gate)}`}
      >
        {started && (
          <GateForm key={started.offer.move} {...{ ...started, targets, act }} onDone={() => setState("done")} />
        )}
      </Dialog>
    </>
  );
}
