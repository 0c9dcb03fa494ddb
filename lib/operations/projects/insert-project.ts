import type { Writing } from "@/lib/db/transact";
import { type Person, ROLES } from "@/lib/domain/access";
import { refuse } from "@/lib/domain/refusal";
import { personSignature } from "@/lib/domain/signature";
import { freeSlug, slugFrom } from "@/lib/domain/slug";
import type { ProjectFacts } from "../authorize";
import { tellEarlierReset } from "../people/tell-earlier-reset";

type Draft = Omit<ProjectFacts, "id" | "slug"> & { slug?: string; sample?: boolean };

async function insertRow({ tx, now }: Writing, draft: Draft) {
  const stem = slugFrom(draft.name, "project");
  // Someone else may take a made slug between the look and the insert.
  for (;;) {
    const taken = draft.slug
      ? []
      : await tx.project.findMany({ where: { slug: { startsWith: stem } }, select: { slug: true } });
    const slug =
      draft.slug ??
      freeSlug(
        stem,
        taken.map((project) => project.slug),
      );
    const [row] = await tx.project.createManyAndReturn({
      data: { ...draft, slug, createdAt: now },
      skipDuplicates: true,
      select: { id: true, slug: true },
    });
    if (row) return row;
    if (draft.slug) refuse("slug-taken", { field: "slug", slug });
  }
}

/** A project whose creator holds every role. */
export async function insertProject(writing: Writing, creator: Person, draft: Draft): Promise<ProjectFacts> {
  const { id, slug } = await insertRow(writing, draft);
  const { name, language, timeZone, workingAlone } = draft;
  const roles = [...ROLES];
  await writing.tx.member.create({ data: { projectId: id, userId: creator.id, roles, createdAt: writing.now } });
  writing.append({
    projectId: id,
    by: personSignature(creator),
    kind: "project.created",
    data: { slug, name, language, timeZone, workingAlone, roles },
  });
  await tellEarlierReset(writing, id, creator.id, personSignature(creator));
  return { id, slug, name, language, timeZone, workingAlone };
}
