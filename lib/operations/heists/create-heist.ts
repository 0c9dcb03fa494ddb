import { z } from "zod";
import { loadHeist } from "@/lib/db/load-heist";
import { lockName } from "@/lib/db/lock-name";
import { PHASES, type PhaseName } from "@/lib/domain/heists/heist-state";
import { sendScout } from "@/lib/domain/heists/lifecycle";
import { titleFrom } from "@/lib/domain/heists/title";
import { Document, line, MOST_PROSE_CHARACTERS, OptionalProse, Slug } from "@/lib/domain/input";
import { refuse } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { freeSlug, slugFrom } from "@/lib/domain/slug";
import { type Context, operation } from "../operation";
import { applyCommand } from "./change-heist";
import { readGivenDossier } from "./read-given-dossier";

/** Two heists begun at once would otherwise choose the same slug. */
export async function holdHeistSlugs({ tx, project }: Context<"own">) {
  await lockName(tx, `heist-slug ${project.id}`);
}

async function claimSlug(context: Context<"own">, asked: string | null | undefined, title: string) {
  const { tx, project } = context;
  await holdHeistSlugs(context);
  const slug = asked ?? slugFrom(title, "heist");
  const near = await tx.heist.findMany({
    where: { projectId: project.id, slug: { startsWith: slug } },
    select: { slug: true },
  });
  const taken = near.map((heist) => heist.slug);
  return asked && taken.includes(asked) ? refuse("slug-taken", { slug, field: "slug" }) : freeSlug(slug, taken);
}

function phasesFrom(first: PhaseName, { now, actor }: Context<"own">) {
  return PHASES.map((name, place) => {
    if (name === first) return { name, status: "active", startedAt: now };
    if (place > PHASES.indexOf(first)) return { name, status: "pending" };
    return { name, status: "skipped", endedAt: now, skippedByName: actor.person.name };
  });
}

type Facts = { slug: string; title: string; objective: string; adopt: boolean };

/** The caller holds the slugs, and has made sure that this one is free. */
export async function insertHeist(
  context: Context<"own">,
  { slug, title, objective, adopt }: Facts,
  dossier: { text: string; analogues: string[]; hash: string } | null,
) {
  const { tx, now, actor, project } = context;
  const phase = adopt ? "build" : "recon";

  const { id } = await tx.heist.create({
    data: {
      projectId: project.id,
      slug,
      title,
      objective,
      dossier: dossier?.text,
      analogues: dossier?.analogues ?? [],
      phase,
      status: "active",
      donId: actor.person.id,
      createdAt: now,
      phases: { createMany: { data: phasesFrom(phase, context) } },
    },
    select: { id: true },
  });
  const data = { slug, title, objective, dossierHash: dossier?.hash ?? null };
  context.record({ kind: adopt ? "heist.adopted" : "heist.started", heistId: id, data });
  await applyCommand(context, { projectId: project.id, by: signatureOf(actor) }, await loadHeist(tx, id), (change) => {
    if (!dossier && !adopt) sendScout(change);
  });
  return { id, slug, title, objective, phase, status: "active" };
}

/** Starts a heist with its maker as the Don: in Recon, or in Build when it adopts existing work. */
export const createHeist = operation({
  within: "project",
  allow: "own",
  input: z.object({
    project: Slug,
    slug: Slug.nullish(),
    title: line(200).nullish(),
    /** May be left out where the dossier states one. */
    objective: OptionalProse,
    dossier: Document.nullish(),
    adopt: z.boolean().nullish(),
  }),
  prepare: ({ dossier }) => readGivenDossier(dossier),
  async run(context, input, dossier) {
    if (input.adopt && dossier) refuse("adopt-with-dossier", { field: "dossier" });
    const objective =
      input.objective ||
      dossier?.objective.slice(0, MOST_PROSE_CHARACTERS).toWellFormed() ||
      refuse("required", { field: "objective" });
    const title = input.title ?? titleFrom((input.objective ? null : dossier?.title) ?? objective);
    const slug = await claimSlug(context, input.slug, title);
    return insertHeist(context, { slug, title, objective, adopt: input.adopt === true }, dossier);
  },
});
