import type { Brief, BriefAnswer } from "@/lib/domain/grilling/brief";
import { type AnyBrief, isErrandBrief, type SeatBrief } from "@/lib/domain/runs/roles";
import { fence } from "@/lib/models/fence";
import type { SeatRequest } from "./seat";

export interface RenderedBrief {
  /** What is frozen for the whole Grilling. It comes first, so that providers can cache it. */
  stable: string;
  changing: string;
}

const MOST_PROBLEMS = 40;

function section(title: string, name: string, data: unknown): string {
  // Records go as JSON, so that the words in one field cannot pass for another field.
  return `# ${title}\n${fence(name, typeof data === "string" ? data : JSON.stringify(data, null, 1))}`;
}

function ifAny(title: string, name: string, data: object | null): string[] {
  return data === null || (Array.isArray(data) && data.length === 0) ? [] : [section(title, name, data)];
}

function answerRecord({ number, step, key, topic, prompt, context, chosen, text, unknown }: BriefAnswer) {
  const standing = unknown ? { standing: "The Don does not know. This is an open assumption, not consent." } : {};
  return { number, step, key, topic, question: prompt, context, chosen, text, ...standing };
}

function repairSections({ output, problems }: NonNullable<SeatRequest["repair"]>): string[] {
  const lines = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => `${path || "the whole output"}: ${message}`);
  if (problems.length > MOST_PROBLEMS) lines.push(`and ${problems.length - MOST_PROBLEMS} more`);
  return [
    section("Your previous output, which was refused", "previous-output", output ?? null),
    section("Why it was refused", "problems", lines.join("\n")),
  ];
}

function turn(brief: SeatBrief, isRepair: boolean): string {
  const step = "step" in brief ? [`step: ${brief.step}`] : [];
  const limits =
    brief.role === "orchestrator" ? [`task: ${brief.task}`, `room for new questions: ${brief.roomForQuestions}`] : [];
  const task = isErrandBrief(brief) && brief.task ? [`task: ${brief.task}`] : [];
  const order = isRepair
    ? "Mend every problem listed, keep the rest as it was, and reply with the whole JSON object again."
    : "Reply with the JSON object.";
  return ["# Your turn", `role: ${brief.role}`, ...step, ...task, ...limits, order].join("\n");
}

function debateSections({ proposal, critique }: Pick<Brief, "proposal" | "critique">): string[] {
  const attacks = critique?.attacks.map((attack, index) => ({ number: index + 1, ...attack }));
  return [
    ...ifAny("Proposal", "proposal", proposal),
    ...ifAny("The Devil's Advocate's attack", "critique", critique && { ...critique, attacks }),
  ];
}

/** What a role is told besides the objective, the dossier and the constitution. */
function ownSections(brief: AnyBrief): { stable?: string[]; changing: string[] } {
  switch (brief.role) {
    case "scout":
      return { changing: brief.request ? [section("What more the Don wants", "request", brief.request)] : [] };
    case "drafter":
      return {
        stable: [section("The Grilling's conclusions", "conclusions", brief.conclusions)],
        changing: [
          ...ifAny("The Don's answers", "answers", brief.answers.map(answerRecord)),
          ...ifAny("Features that were added by hand", "hand-made", brief.handMade),
          ...ifAny(
            `The current text${brief.version > 1 ? ", for an amendment" : ""}`,
            "current",
            brief.earlier.at(-1) ?? null,
          ),
          ...(brief.request ? [section("The Don's request", "request", brief.request)] : []),
        ],
      };
    case "explainer":
      return {
        changing: [
          ...ifAny("The Don's answers", "answers", brief.answers.map(answerRecord)),
          ...debateSections(brief),
          ...ifAny("The contract to be signed", "contract", brief.terms ?? null),
          section("The question to explain", "question", brief.question),
        ],
      };
    default:
      return {
        stable: [
          ...ifAny("The dossier's analogues", "analogues", brief.analogues),
          ...ifAny("Left unresolved by the previous Grilling", "earlier-objections", brief.earlierObjections),
        ],
        changing: [
          ...ifAny("The Don's answers", "answers", brief.answers.map(answerRecord)),
          ...ifAny("Questions that were never asked", "skipped", brief.skipped),
          ...ifAny("Verdict on the idea", "verdict", brief.verdict),
          ...debateSections(brief),
          ...(brief.role === "orchestrator" ? [section("Waiting questions, in order", "queue", brief.queue)] : []),
        ],
      };
  }
}

function dossierSection({ objective, dossier }: AnyBrief): string {
  if (dossier === "") return "# Dossier\nThere is none yet.";
  return dossier === objective
    ? "# Dossier\nThere is none. The objective serves as one."
    : section("Dossier", "dossier", dossier);
}

function sectionsOf(brief: SeatBrief): { stable: string[]; changing: string[] } {
  if (isErrandBrief(brief)) {
    return { stable: brief.sections.map(({ title, name, data }) => section(title, name, data)), changing: [] };
  }
  const { objective, constitution } = brief;
  const own = ownSections(brief);
  const stable = [
    section("Objective", "objective", objective),
    dossierSection(brief),
    constitution.trim() === ""
      ? "# Constitution\nThere is none."
      : section("Constitution", "constitution", constitution),
    ...(own.stable ?? []),
  ];
  return { stable, changing: own.changing };
}

export function renderBrief(brief: SeatBrief, repair: SeatRequest["repair"]): RenderedBrief {
  const own = sectionsOf(brief);
  const stable = [
    ...own.stable,
    ...ifAny("Repositories that you can read", "repositories", ("repositories" in brief && brief.repositories) || null),
  ];
  const changing = [...own.changing, ...(repair ? repairSections(repair) : []), turn(brief, repair !== null)];
  return { stable: stable.join("\n\n"), changing: changing.join("\n\n") };
}
