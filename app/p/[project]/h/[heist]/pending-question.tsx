import { load } from "@/app/load";
import { HelpButtons } from "@/components/conversation/help-buttons";
import { QuestionCard } from "@/components/conversation/question-card";
import type { Turn } from "@/lib/domain/conversation/turn";
import type { Conversation } from "@/lib/operations/heists/read-conversation";
import { listMembers } from "@/lib/operations/projects/list-members";
import { adviseAction, answerAction, askAction, explainAction, settleAction } from "./actions";
import type { Address } from "./address";

export const draftScope = ({ id }: Conversation, personId: string) => `${personId}:${id}`;

export function isAdviceWanted({ turn, advice }: Conversation, personId: string): boolean {
  return advice.some(
    ({ questionId, colleagueId, givenAt }) => questionId === turn.key && colleagueId === personId && !givenAt,
  );
}

type Props = {
  address: Address;
  conversation: Conversation;
  personId: string;
  turn: Extract<Turn, { state: "question" }>;
};

/** The card as this person gets it: to answer, to advise on, or to read. */
export async function PendingQuestion({ address, conversation, personId, turn }: Props) {
  const { isDon, don, grillings, advice } = conversation;
  const { card, number, speaker, maySettle, explaining } = turn;
  const scope = draftScope(conversation, personId);

  async function donsReply() {
    const { members } = await load(listMembers, address);
    const unexplained = !explaining || explaining.status === "failed" || explaining.status === "cancelled";
    return {
      scope,
      answer: answerAction.bind(null, address, card.id),
      settle: maySettle ? settleAction.bind(null, address) : null,
      help: (
        <HelpButtons
          explain={unexplained ? explainAction.bind(null, card.id) : null}
          ask={askAction.bind(null, card.id)}
          colleagues={members.flatMap(({ userId, name, disabled }) =>
            disabled || userId === personId ? [] : { userId, name },
          )}
        />
      ),
    };
  }

  return (
    <QuestionCard
      {...{ card, number, speaker }}
      explaining={explaining && { ...explaining, paused: Boolean(conversation.progress?.pausedBy) }}
      grilling={grillings.length}
      donName={don.name}
      advice={advice.filter(({ questionId }) => questionId === card.id)}
      reply={isDon ? await donsReply() : null}
      adviser={isAdviceWanted(conversation, personId) ? { scope, advise: adviseAction.bind(null, card.id) } : null}
    />
  );
}
