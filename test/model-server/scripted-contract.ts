import type { DrafterOutput } from "../../lib/domain/contract/drafter";

export const CONTRACT: DrafterOutput = {
  summary:
    "Members see which tools are on the shelf and reserve one from home until Friday. The volunteer gets a printed list on Saturday. Loans stay in the paper book.",
  objective: "Let members of the tool library reserve a tool from home.",
  requirements: [
    { id: null, kind: "functional", text: "A member can reserve a tool that was on the shelf at closing." },
    { id: null, kind: "functional", text: "The volunteer on duty can print the day's reservations." },
    { id: null, kind: "non-functional", text: "No page shows one member's name to another." },
  ],
  outOfScope: ["Recording loans and returns online"],
  features: [
    {
      slug: "shelf-reservations",
      title: "Reserve from the shelf",
      side: "both",
      criteria: [
        "A member who reserves a tool sees it under their reservations.",
        "A second member sees that tool as taken, and not by whom.",
      ],
      declares: ["List tools (any member)", "Reserve a tool (any member)"],
    },
    {
      slug: "pick-list",
      title: "Print Saturday's list",
      side: "both",
      criteria: ["The printed list names each reserved tool and its member."],
      declares: ["Read the day's reservations (volunteers)"],
    },
  ],
  note: null,
};

/** The first draft, or else the current text with the request as one more criterion of its first feature. */
export function scriptedContract(current: Omit<DrafterOutput, "note"> | null, request: string | null): DrafterOutput {
  if (!current || !request) return CONTRACT;
  const { summary, objective, requirements, outOfScope } = current;
  const features = current.features.map((feature, index) =>
    index === 0 ? { ...feature, criteria: [...feature.criteria, request] } : feature,
  );
  return { summary, objective, requirements, outOfScope, features, note: "I added your request as a criterion." };
}
