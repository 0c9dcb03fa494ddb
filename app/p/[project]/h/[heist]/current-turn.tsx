import { useTranslations } from "next-intl";
import { connectAgentAction } from "@/app/p/[project]/settings/seats/actions";
import { AtRest } from "@/components/conversation/at-rest";
import { Stalled, Working } from "@/components/conversation/run-state";
import { TurnFrame } from "@/components/conversation/turn-frame";
import { UnsentDrafts } from "@/components/conversation/unsent-drafts";
import { Paused } from "@/components/runs/paused";
import { ConnectAgent } from "@/components/seats/connect-agent";
import { WaitingForSeat } from "@/components/seats/waiting-for-seat";
import { waitsForSeat } from "@/lib/domain/seats/seat";
import type { Conversation } from "@/lib/operations/heists/read-conversation";
import { cancelAction, retryAction, skipAction, takeUpAction } from "./actions";
import { type Address, heistPath } from "./address";
import { draftAction } from "./contract/actions";
import { draftScope, PendingQuestion } from "./pending-question";
import { setBudgetAction } from "./runs/actions";

type Props = { address: Address; conversation: Conversation; personId: string };

/** The turn, with the actions that this person has in it. */
function TurnCard({ address, conversation, personId }: Props) {
  const { turn, progress, isDon, don } = conversation;
  const ifDon = <T,>(actions: T) => (isDon ? actions : null);
  switch (turn.state) {
    case "question":
      return <PendingQuestion {...{ address, conversation, personId, turn }} />;
    case "working":
      if (waitsForSeat(turn.speaker)) {
        const formHref = conversation.holdsSeat ? `${heistPath(address)}/seat` : null;
        return (
          <WaitingForSeat speaker={turn.speaker} formHref={formHref} cancel={ifDon(cancelAction.bind(null, turn.key))}>
            {turn.speaker.seat === "agent" && !turn.speaker.holder && conversation.maySit && (
              <ConnectAgent connect={connectAgentAction.bind(null, address.project)} />
            )}
          </WaitingForSeat>
        );
      }
      return progress?.pausedBy ? null : (
        <Working turn={turn} progress={progress} cancel={ifDon(cancelAction.bind(null, turn.key))} />
      );
    case "stalled": {
      const actions = ifDon({ retry: retryAction.bind(null, turn.key), skip: skipAction.bind(null, turn.key) });
      return <Stalled turn={turn} donName={don.name} actions={actions} />;
    }
    default: {
      const takeUp = ifDon(takeUpAction.bind(null, address));
      return (
        <AtRest
          state={turn.state}
          path={heistPath(address)}
          donName={don.name}
          takeUp={takeUp}
          draft={ifDon(draftAction.bind(null, address))}
        />
      );
    }
  }
}

/** It may stand beside a question, since an explanation costs tokens too. */
function PausedRun({ address, conversation: { progress, isDon, don } }: Props) {
  if (!progress?.pausedBy) return null;
  const actions = { setBudget: setBudgetAction.bind(null, address), cancel: cancelAction.bind(null, progress.runId) };
  return <Paused budget={progress.pausedBy} donName={don.name} actions={isDon ? actions : null} />;
}

export function CurrentTurn({ stayPut, ...props }: Props & { stayPut?: boolean }) {
  const t = useTranslations("conversation");
  const pausedTitle = useTranslations("runs")("paused.title");
  const seats = useTranslations("seats.waiting");
  const { turn, timeline } = props.conversation;
  const sent = timeline.flatMap((entry) =>
    entry.type === "exchange" ? [[entry.card.id, entry.answers[0]?.text ?? null] as const] : [],
  );

  function announcement() {
    if (turn.state === "question") return t("announce.question");
    if (props.conversation.progress?.pausedBy) return pausedTitle;
    if (turn.state === "working" && waitsForSeat(turn.speaker)) {
      return seats("announce", { name: turn.speaker.holder ?? t("seat.agent") });
    }
    if (turn.state === "working") return t("announce.working", { role: t(`role.${turn.speaker.role}`) });
    if (turn.state !== "stalled") return t(`announce.${turn.state}`);
    return t("announce.stalled", { role: t(`role.${turn.speaker.role}`) });
  }

  return (
    <TurnFrame
      label={t("now")}
      stayPut={stayPut}
      turnKey={turn.key}
      passing={turn.state === "working"}
      announcement={announcement()}
    >
      <UnsentDrafts
        scope={draftScope(props.conversation, props.personId)}
        pendingId={turn.key}
        sent={Object.fromEntries(sent)}
      />
      <PausedRun {...props} />
      <TurnCard {...props} />
    </TurnFrame>
  );
}
