import { useTranslations } from "next-intl";
import { AtRest } from "@/components/conversation/at-rest";
import { QuestionCard } from "@/components/conversation/question-card";
import { Stalled, Working } from "@/components/conversation/run-state";
import { TurnFrame } from "@/components/conversation/turn-frame";
import { UnsentDrafts } from "@/components/conversation/unsent-drafts";
import type { Conversation } from "@/lib/operations/heists/read-conversation";
import { answerAction, cancelAction, retryAction, settleAction, skipAction, takeUpAction } from "./actions";
import { type Address, heistPath } from "./address";

type Props = { address: Address; conversation: Conversation; scope: string };

/** The turn, with the actions that this person has in it. */
function TurnCard({ address, conversation, scope }: Props) {
  const { turn, progress, isDon, don, grillings } = conversation;
  const ifDon = <T,>(actions: T) => (isDon ? actions : null);
  switch (turn.state) {
    case "question": {
      const { card, number, speaker, maySettle } = turn;
      const reply = ifDon({
        scope,
        answer: answerAction.bind(null, address, card.id),
        settle: maySettle ? settleAction.bind(null, address) : null,
      });
      return <QuestionCard {...{ card, number, speaker, reply }} grilling={grillings.length} donName={don.name} />;
    }
    case "working":
      return <Working turn={turn} progress={progress} cancel={ifDon(cancelAction.bind(null, turn.key))} />;
    case "stalled": {
      const actions = ifDon({ retry: retryAction.bind(null, turn.key), skip: skipAction.bind(null, turn.key) });
      return <Stalled turn={turn} donName={don.name} actions={actions} />;
    }
    default: {
      const takeUp = ifDon(takeUpAction.bind(null, address));
      return <AtRest state={turn.state} path={heistPath(address)} donName={don.name} takeUp={takeUp} />;
    }
  }
}

export function CurrentTurn(props: Props) {
  const t = useTranslations("conversation");
  const { turn, timeline } = props.conversation;
  const sent = timeline.flatMap((entry) =>
    entry.type === "exchange" ? [[entry.card.id, entry.answers[0]?.text ?? null] as const] : [],
  );

  function announcement() {
    if (turn.state === "question") return t("announce.question");
    if (turn.state === "working") return t("announce.working", { role: t(`role.${turn.speaker.role}`) });
    if (turn.state !== "stalled") return t(`announce.${turn.state}`);
    return t("announce.stalled", { role: t(`role.${turn.speaker.role}`) });
  }

  return (
    <TurnFrame label={t("now")} turnKey={turn.key} passing={turn.state === "working"} announcement={announcement()}>
      <UnsentDrafts scope={props.scope} pendingId={turn.key} sent={Object.fromEntries(sent)} />
      <TurnCard {...props} />
    </TurnFrame>
  );
}
