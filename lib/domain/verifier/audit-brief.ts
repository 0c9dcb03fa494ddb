import type { FindingLine } from "../audit/audit-view";
import type { Scope } from "../audit/scope";
import type { Section } from "../runs/errand";
import { type Piece, pieceSection } from "./audit-parts";

export type BriefTitle = "skill" | "feature" | "scope" | "known" | "part" | "earlier" | "file" | "diff";

export interface AuditPart {
  /** Whole, as the project has it. */
  skill: string;
  required: string[];
  feature: { title: string; criteria: string[] };
  scope: Pick<Scope, "files" | "limits" | "declares">;
  isReaudit: boolean;
  part: [number, number];
  pieces: Piece[];
  /** Those that this part rules on. */
  earlier: FindingLine[];
  known: FindingLine[];
}

/** What is the same for every part comes first. */
export function auditSections(audit: AuditPart, titleOf: (name: BriefTitle) => string): Section[] {
  const { skill, required, feature, scope, isReaudit, part, pieces, earlier, known } = audit;
  const section = (name: BriefTitle, data: unknown) => ({ title: titleOf(name), name, data });
  const files = scope.files.map(({ path, reasons, unread }) => ({ path, reasons, unread }));
  return [
    section("skill", skill),
    section("feature", { title: feature.title, criteria: feature.criteria, declares: scope.declares }),
    section("scope", { isReaudit, files, limits: scope.limits }),
    section("known", known),
    section("part", { number: part[0], of: part[1], checks: required }),
    section("earlier", earlier),
    ...pieces.map((piece) => pieceSection(piece, titleOf(piece.kind))),
  ];
}
