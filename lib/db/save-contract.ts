import type { Contract, ContractState } from "@/lib/domain/contract/contract";
import type { ContractFeature } from "@/lib/domain/contract/terms";
import { personSignature } from "@/lib/domain/signature";
import { freeSlug } from "@/lib/domain/slug";
import { translator } from "@/lib/i18n/translator";
import type { Feature, Prisma } from "./generated/client";
import { lockName } from "./lock-name";
import type { Writing } from "./transact";

interface Signing extends Pick<Writing, "tx" | "now"> {
  projectId: string;
  heistId: string;
  contract: Contract;
  signer: NonNullable<Contract["signedBy"]>;
}

/** Gate 1 is passed for the signed lines only. Any others that a person wrote stay beside the feature, as a note. */
async function noteLeftOut({ tx, now, contract, signer }: Signing, row: Feature, feature: ContractFeature) {
  const signed = new Set([...feature.criteria, ...feature.declares]);
  const lines = [...row.criteria, ...row.declares].filter((line) => !signed.has(line));
  if (lines.length === 0) return;
  const title = translator(contract.language)("contract.leftOutNote", { slug: row.slug, version: contract.version });
  const where = { projectId: row.projectId, heistId: row.heistId, featureId: row.id };
  await tx.note.createMany({
    data: { ...where, title, text: lines.join("\n"), filedBy: personSignature(signer), createdAt: now },
  });
}

/** The row for a feature that no earlier version named: this heist's hand-made one of that slug, or a new one. */
async function takeRow(signing: Signing, feature: ContractFeature): Promise<string> {
  const { tx, now, projectId, heistId, contract } = signing;
  // Another heist may have taken the slug since the draft, or may take it now; then the next free one is tried.
  for (let { slug } = feature; ; ) {
    const data = { ...feature, slug, projectId, heistId, createdAt: now };
    const [made] = await tx.feature.createManyAndReturn({ data, select: { id: true }, skipDuplicates: true });
    if (made) return made.id;
    const byHand = await tx.feature.findFirst({ where: { heistId, slug: feature.slug, signings: { none: {} } } });
    if (byHand) {
      await noteLeftOut(signing, byHand, feature);
      return byHand.id;
    }
    const stem = feature.slug.slice(0, 58);
    const rows = await tx.feature.findMany({
      where: { projectId, slug: { startsWith: stem } },
      select: { slug: true },
    });
    const taken = [...rows, ...contract.terms.features].map((other) => other.slug);
    slug = freeSlug(stem, taken);
  }
}

async function saveFeatures(signing: Signing): Promise<void> {
  const { tx, projectId, heistId, contract } = signing;
  // Two contracts with the same slugs in different orders would otherwise deadlock on the unique index.
  await lockName(tx, `features ${projectId}`);
  const earlier = await tx.featureSigning.findMany({ where: { contract: { heistId } } });
  const rowIds = new Map(earlier.map(({ slug, featureId }) => [slug, featureId]));

  for (const change of ["added", "changed", "removed"] as const) {
    for (const slug of contract.changes[change]) {
      const feature = contract.terms.features.find((one) => one.slug === slug);
      const featureId = rowIds.get(slug) ?? (feature && (await takeRow(signing, feature)));
      if (!featureId) throw new Error(`The signed feature "${slug}" has no row.`);
      if (feature) await tx.feature.updateMany({ where: { id: featureId }, data: { ...feature, slug: undefined } });
      await tx.featureSigning.createMany({ data: { contractId: contract.id, featureId, slug, change } });
      if (change === "removed") continue;
      const by = personSignature(signing.signer);
      await tx.gateRecord.createMany({ data: { featureId, gate: 1, kind: "signed", by, at: signing.now } });
    }
  }
}

export async function saveContract({ tx, now }: Writing, heistId: string, before: ContractState, after: ContractState) {
  const { draft, signed } = after;
  if (signed?.signedBy && signed.id !== before.signed?.id) {
    const signer = signed.signedBy;
    const data = { status: "signed", signedById: signer.id, signedByName: signer.name, signedAt: now };
    await tx.contract.updateMany({ where: { id: signed.id }, data });
    const { projectId } = await tx.heist.findUniqueOrThrow({ where: { id: heistId }, select: { projectId: true } });
    await saveFeatures({ tx, now, projectId, heistId, contract: signed, signer });
  }
  if (draft?.id === before.draft?.id) return;
  await tx.contract.updateMany({ where: { heistId, status: "draft" }, data: { status: "discarded" } });
  if (!draft) return;
  const { signedBy, conclusions, ...text } = draft;
  const json = conclusions as unknown as Prisma.InputJsonValue;
  await tx.contract.createMany({ data: { ...text, conclusions: json, heistId, status: "draft", createdAt: now } });
}
