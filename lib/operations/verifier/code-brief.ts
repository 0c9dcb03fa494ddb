import { db } from "@/lib/db/client";
import { loadFeatureGates } from "@/lib/db/load-gates";
import type { FeatureSnapshot } from "@/lib/domain/audit/change-set";
import type { ScopeFile } from "@/lib/domain/audit/scope";
import { refuse } from "@/lib/domain/refusal";
import type { Errand, Section } from "@/lib/domain/runs/errand";
import { PART_CHARACTERS, pieceSection, piecesOf } from "@/lib/domain/verifier/audit-parts";
import type { Check } from "@/lib/domain/verifier/check";
import { translator } from "@/lib/i18n/translator";
import { auditScope } from "@/lib/workspace/audit-scope";
import { showFile } from "@/lib/workspace/show-file";
import { featureSnapshot } from "../audit/feature-snapshot";
import { knownAt } from "../audit/read-audit";
import { conventionsFor } from "../conventions/start-digests";
import type { Equipment } from "../errands/desk";
import { openErrandReader } from "../repositories/run-snapshot";

const TEST_PATH = /test|spec|e2e/i;

export const featureOf = ({ featureId }: Errand) => loadFeatureGates(db(), featureId ?? "", new Date());

export async function readerOf(errand: Errand) {
  return (
    (await openErrandReader(errand, () => featureSnapshot(errand.featureId ?? ""))) ?? refuse("verifier-needs-code")
  );
}

/** As much of the change as fits. Tests come first: only a diff shows that one was weakened. */
async function shownChanges(snapshot: FeatureSnapshot, files: ScopeFile[]) {
  const changed = files.filter(({ since }) => since);
  const testsFirst = changed.toSorted(
    (one, other) => Number(TEST_PATH.test(other.path)) - Number(TEST_PATH.test(one.path)),
  );
  const shown = [];
  let room = PART_CHARACTERS;
  for (const scoped of testsFirst) {
    const file = await showFile(snapshot, scoped.path, scoped);
    const all = file ? piecesOf(file) : [];
    const pieces = all.some(({ kind }) => kind === "diff") ? all.filter(({ kind }) => kind === "diff") : all;
    const size = pieces.reduce((sum, { text }) => sum + text.length, 0);
    if (size > room) continue;
    room -= size;
    shown.push(...pieces);
  }
  return shown;
}

/** What the verifier is given outside gate 8. `own` is the matter to be judged. */
export async function equipWithCode(errand: Errand<Check>, own: Section, except: string[] = []): Promise<Equipment> {
  const t = translator(errand.language);
  const { task, gates } = errand.subject;
  const { id, title, side, criteria, declares } = await featureOf(errand);
  const reader = await readerOf(errand);
  const snapshot = reader.snapshot as FeatureSnapshot;
  const { files, limits } = await auditScope(snapshot, declares, null);
  const pieces = await shownChanges(snapshot, files);
  const shown = new Set(pieces.map(({ path }) => path));
  const parts = {
    conventions: await conventionsFor(errand),
    feature: { title, side, declares, criteria: criteria.map((text, index) => ({ number: index + 1, text })) },
    known: await knownAt({ tx: db(), now: new Date() }, id, Math.max(...gates), except),
    scope: {
      files: files.map(({ path, reasons, unread }) => ({ path, reasons, unread, shown: shown.has(path) })),
      limits,
    },
  };
  const sections = [
    own,
    ...Object.entries(parts).map(([name, data]) => ({
      title: t(`verifier.brief.${name as keyof typeof parts}`),
      name,
      data,
    })),
    ...pieces.map((piece) => pieceSection(piece, t(`verifier.brief.${piece.kind}`))),
  ];
  return { task, reader, sections, limits: { steps: 12 + 4 * gates.length } };
}
