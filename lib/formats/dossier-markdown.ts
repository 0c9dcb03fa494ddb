import type { BlockContent, Paragraph, PhrasingContent } from "mdast";
import { type CheckedPoint, isVerified, type ScoutBrief, type Scouting, SECTIONS } from "@/lib/domain/recon/scout";
import type { RepositoryFacts } from "@/lib/domain/repositories/facts";
import { type Translator, translator } from "@/lib/i18n/translator";
import { factLines } from "./facts-markdown";
import { heading, list, paragraph, writeMarkdown } from "./markdown-nodes";

/** What a Grilling draws its questions from. In a first draft, each stands even when empty, for the Don to fill. */
const ESSENTIAL = [
  "users",
  "problem",
  "success",
  "assumptions",
  "analogues",
  "constraints",
  "risks",
  "scope",
  "outOfScope",
] as const;

function lineOf(t: Translator, point: CheckedPoint): Paragraph {
  const text = point.text.replace(/\s+/g, " ");
  if (!isVerified(point)) return paragraph(t("recon.unverified", { text }));
  const path = point.evidence?.source === "file" && point.evidence.path;
  if (!path) return paragraph(text);
  const children: PhrasingContent[] = [
    { type: "text", value: `${text} (` },
    { type: "inlineCode", value: path },
    { type: "text", value: ")" },
  ];
  return { type: "paragraph", children };
}

/** The scout's draft, or the dossier with what the scout added. The Don's text is never rewritten. */
export function writeDossier(
  { language, objective, dossier }: Pick<ScoutBrief, "language" | "objective" | "dossier">,
  { sections }: Scouting,
  facts: RepositoryFacts[],
): string {
  const t = translator(language);
  const isFirst = dossier.trim() === "";
  const gathered = facts.map((repository) => factLines(t, repository));

  const blocks = SECTIONS.flatMap((name): BlockContent[] => {
    const title = heading(2, t(`recon.section.${name}`));
    const lines = [
      ...gathered.flatMap((found) => found[name] ?? []),
      ...sections[name].map((point) => lineOf(t, point)),
    ];
    if (lines.length > 0) return [title, ...list(lines.map((line) => [line]))];
    const essential = isFirst && ESSENTIAL.find((one) => one === name);
    if (!essential) return [];
    const hint = { type: "emphasis", children: paragraph(t(`recon.hint.${essential}`)).children } as const;
    return [title, { type: "paragraph", children: [hint] }];
  });

  if (!isFirst) return blocks.length > 0 ? `${dossier.trimEnd()}\n\n${writeMarkdown(blocks)}` : dossier;
  return writeMarkdown([heading(2, t("recon.section.objective")), paragraph(objective), ...blocks]);
}
