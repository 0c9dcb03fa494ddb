import type { Brief } from "../../lib/domain/grilling/brief";

// The heist that the scripted replies are about. Their quotations stand in this dossier.

export const OBJECTIVE = "Let members of the tool library reserve a tool from home.";

export const DOSSIER = `# Tool library reservations

## Objective

${OBJECTIVE}

## Assumptions

- Members come on Saturday and often find the tool already lent.
- Most members have a smartphone.

## Analogues

| Analogue | What it shows |
|---|---|
| Library holds | A queue for each item, with a notice when it is ready |
| Shared calendar | Anyone can see and claim a free day |

## Risks

- Tools come back late about one time in five.
- The shed has no network, so loans are written in a paper book.

## Scope

- A list of tools, and a reservation for the next opening day.
`;

/** Optional: no scripted reply quotes it. */
export const CONSTITUTION = `# Constitution

## Negative Constraints

- Never show one member's name or address to another.
`;

/** The orchestrator's first brief for this heist, with any changes. */
export function briefOf(changes: Partial<Brief> = {}): Brief {
  return {
    role: "orchestrator",
    task: "open",
    step: "idea",
    language: "en",
    objective: OBJECTIVE,
    dossier: DOSSIER,
    constitution: CONSTITUTION,
    analogues: ["Library holds", "Shared calendar"],
    earlierObjections: [],
    answers: [],
    queue: [],
    skipped: [],
    roomForQuestions: 8,
    verdict: null,
    proposal: null,
    critique: null,
    ...changes,
  };
}
