import { loadVersions } from "@/lib/db/contracts";
import { type LoadedFeature, loadHeistGates } from "@/lib/db/load-gates";
import { loadOriginals } from "@/lib/db/load-imported";
import { WHOLE_PROJECT_TIMEOUT } from "@/lib/db/transact";
import { maskedJson } from "@/lib/domain/audit/mask";
import type { PhaseName } from "@/lib/domain/heists/heist-state";
import type { ExportedFeature, HeistRecords, Original } from "@/lib/domain/imports/heist-records";
import { folderOf } from "@/lib/domain/imports/layout";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import type { Signature } from "@/lib/domain/signature";
import type { About } from "@/lib/formats/conclusions-markdown";
import { writeContract } from "@/lib/formats/contract-markdown";
import { writeFolder } from "@/lib/formats/write-folder";
import { closingOf } from "../acceptance/closing";
import { findHeistId, HeistAddress } from "../heists/find-heist";
import { query, type Reading } from "../operation";
import { AUTHORS } from "../runs/authors";
import { exportedFindings } from "./exported-findings";
import { exportedQuestions } from "./exported-questions";

type Imported = Awaited<ReturnType<typeof loadOriginals>>;

async function withEvidence(
  { tx }: Reading,
  heistId: string,
  features: LoadedFeature[],
  all: Imported,
): Promise<ExportedFeature[]> {
  const where = { id: { in: features.map(({ id }) => id) } };
  const branches = await tx.feature.findMany({ where, select: { id: true, branch: true } });
  const others = await tx.heist.findMany({
    where: { id: { not: heistId }, features: { some: where } },
    select: { id: true, slug: true },
  });
  const homes = new Map(others.map(({ id, slug }) => [id, folderOf(slug, all, ".hora/")]));
  const rows = await tx.gateRecord.findMany({ where: { feature: where }, select: { id: true, text: true, by: true } });
  const records = new Map(rows.map((row) => [row.id, row]));
  return features.map(({ id, slug, title, side, criteria, declares, removed, gates, heistId: madeIn }) => ({
    ...{ slug, title, side, criteria, declares, removed },
    home: homes.get(madeIn),
    branch: branches.find((row) => row.id === id)?.branch ?? null,
    gates: gates.map((gate) => {
      const record = records.get(gate.markId ?? gate.passId ?? gate.submissionId ?? "");
      return { ...gate, text: record?.text ?? null, by: (record?.by ?? null) as Signature | null };
    }),
  }));
}

/** The version in force, or the draft before there is one. */
async function contractOf({ tx }: Reading, heistId: string, about: { slug: string; title: string }) {
  const versions = await loadVersions(tx, heistId);
  const contract = versions.findLast(({ signedBy }) => signedBy) ?? versions.at(-1);
  if (!contract) return null;
  const grilling = await tx.grilling.findFirst({
    where: { heistId },
    select: { runs: AUTHORS },
    orderBy: { number: "desc" },
  });
  const { createdAt } = await tx.contract.findUniqueOrThrow({
    where: { id: contract.id },
    select: { createdAt: true },
  });
  const masked = { ...contract, terms: maskedJson(contract.terms), conclusions: maskedJson(contract.conclusions) };
  const authors = (grilling?.runs ?? []) as About["authors"];
  const markdown = writeContract(masked, { slug: about.slug, title: maskSecrets(about.title), authors });
  return { markdown, at: contract.signedAt ?? createdAt };
}

async function originalsOf({ tx }: Reading, heist: string, features: LoadedFeature[], all: Imported) {
  const accepted = all.filter(
    (file) => file.kind === "acceptance" && features.some(({ slug }) => slug === file.feature),
  );
  const own = all.filter((file) => file.heist === heist);
  const rows = await tx.importedFile.findMany({
    where: { position: { in: [...own, ...accepted].map(({ position }) => position) } },
    orderBy: { position: "asc" },
  });
  return rows as Original[];
}

/** A heist as the files of `docs/gangsta/` and `.hora/`. */
export const exportHeist = query({
  within: "project",
  allow: "read",
  input: HeistAddress,
  timeout: WHOLE_PROJECT_TIMEOUT,
  async run(reading, input) {
    const { tx, now } = reading;
    const id = await findHeistId(reading, input.heist);
    const heist = await tx.heist.findUniqueOrThrow({
      where: { id },
      include: { checkpoints: { orderBy: { at: "asc" } } },
    });
    const features = await loadHeistGates(tx, id, now);
    const imported = await loadOriginals(tx, reading.project.id);
    const records: HeistRecords = {
      ...heist,
      phase: heist.phase as PhaseName,
      contract: await contractOf(reading, id, heist),
      features: await withEvidence(reading, id, features, imported),
      swept: (await closingOf(reading, id)).sweep.state === "passed",
      ...(await exportedFindings(
        reading,
        id,
        features.map((feature) => feature.id),
      )),
      questions: await exportedQuestions(reading, id),
      originals: await originalsOf(reading, heist.slug, features, imported),
    };
    return { heist: heist.slug, files: writeFolder(records) };
  },
});
