import type { CallToolResult } from "@modelcontextprotocol/server";
import type { Language } from "@/lib/domain/language";
import type { Refusal, RefusalCode } from "@/lib/domain/refusal";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import type { Reply } from "./tool";

/** Coding agents cut a longer result, or save it to a file. */
export const MOST_CHARACTERS = 24_000;

const TIGHTER = [
  { characters: 8000, items: 100 },
  { characters: 2000, items: 50 },
  { characters: 600, items: 20 },
  { characters: 400, items: 5 },
];

function cut(value: unknown, most: (typeof TIGHTER)[number]): unknown {
  if (typeof value === "string" && value.length > most.characters) {
    return `${value.slice(0, most.characters).toWellFormed()} [cut: ${value.length} characters in all]`;
  }
  if (Array.isArray(value)) {
    const shown = value.slice(0, most.items).map((item) => cut(item, most));
    return value.length > most.items ? [...shown, `[cut: ${value.length} items in all]`] : shown;
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, cut(inner, most)]));
}

/** Long texts and lists are cut, and say so, until the whole fits. */
function dataResult(data: object): CallToolResult {
  let text = JSON.stringify(data);
  const whole: unknown = JSON.parse(text);
  for (const most of TIGHTER) if (text.length > MOST_CHARACTERS) text = JSON.stringify(cut(whole, most));
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
}

export function replied(reply: Reply): CallToolResult {
  return typeof reply === "string" ? { content: [{ type: "text", text: reply }] } : dataResult(reply);
}

const TOKEN_ENDED = "Stop, and tell your user that this token no longer works.";
const RUN_GONE = "Drop this run, and call wait_for_work.";
const NOT_YOURS = "Do not look for a way round. Tell your user who has to do this.";
const LOOK_AGAIN = "Call open_snapshot, and judge what is there now.";

const AFTER: Partial<Record<RefusalCode, string>> = {
  unauthenticated: TOKEN_ENDED,
  "token-expired": TOKEN_ENDED,
  "needs-scope": NOT_YOURS,
  "needs-role": NOT_YOURS,
  "needs-person": NOT_YOURS,
  "own-work": NOT_YOURS,
  "wrote-the-work": NOT_YOURS,
  "not-found": "Check the slug or the id against list_work, list_findings or wait_for_work.",
  "database-away": "Wait a few seconds, and make the same call again.",
  "sent-back": "Mend every problem, and call return_result again with the whole output.",
  "broke-rules": RUN_GONE,
  "claim-ended": RUN_GONE,
  "run-not-live": RUN_GONE,
  "already-claimed": RUN_GONE,
  "already-accepted": "An earlier result got through. Call wait_for_work.",
  "too-many-questions": "Call wait_for_work with answersOnly.",
  "gate-needs-audit": "Call send_verifier for gate 8.",
  "stale-submission": LOOK_AGAIN,
  "stale-snapshot": LOOK_AGAIN,
};

const FROM_OPENING: unknown[] = ["snapshot", "submissionIds"];
const OPEN_FIRST = "Call open_snapshot, read the code, and send what it gives.";

/** A result and not a protocol error, so that the model reads the reason. */
export function refused(refusal: Refusal, language: Language): CallToolResult {
  const { code, values, problems } = refusal;
  const error = { code, message: describeRefusal(refusal, language), field: values.field, problems };
  const next = code === "required" && FROM_OPENING.includes(values.field) ? OPEN_FIRST : AFTER[code];
  return { ...dataResult({ error, next }), isError: true };
}

export function failed(): CallToolResult {
  const error = { code: "internal", message: "Sekisho could not finish this. Its log has the cause." };
  return { ...dataResult({ error, next: "Try once more. If it fails again, tell your user." }), isError: true };
}
