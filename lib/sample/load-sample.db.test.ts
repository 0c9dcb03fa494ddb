import { expect, test } from "vitest";
import { workAcceptance } from "@/lib/agents/acceptance/work-acceptance";
import { db } from "@/lib/db/client";
import { LANGUAGES } from "@/lib/domain/language";
import { unwrap } from "@/lib/domain/refusal";
import { readAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import { listAudits } from "@/lib/operations/audit/read-audit";
import { listWaiting } from "@/lib/operations/home/list-waiting";
import { listProjects } from "@/lib/operations/projects/list-projects";
import { listTokens } from "@/lib/operations/projects/list-tokens";
import { readProjectConstitution } from "@/lib/operations/projects/read-project-constitution";
import { makePerson } from "@/test/scene";
import { loadSample } from "./load-sample";

test.each(LANGUAGES)("the %s sample is made once, and leaves every decision to its owner", async (language) => {
  const person = await makePerson("Visitor");
  const [first, second] = await Promise.all([loadSample(person, language), loadSample(person, language)]);
  expect(second).toEqual(first);
  const { project } = unwrap(first);
  const { waiting } = unwrap(await listWaiting(person, {}));
  expect(waiting.flatMap(({ slug, waits }) => waits.map(({ kind, count }) => `${slug} ${kind} ${count}`))).toEqual(
    expect.arrayContaining([
      "pre-orders tolerance 1",
      "pre-orders fix 6",
      "gift-cards question 1",
      "subscription question 1",
    ]),
  );
  expect(unwrap(await listTokens(person, { project })).tokens).toEqual([]);
  const { commandments, constraints } = unwrap(await readProjectConstitution(person, { project }));
  expect([commandments.length, constraints.length]).toEqual([2, 2]);
  const inProject = { project: { slug: project } };
  expect(await db().seat.count({ where: inProject })).toBe(0);

  const { audits } = unwrap(await listAudits(person, { project, feature: "allergens" }));
  expect(audits).toMatchObject([{ verdict: "findings", attested: true }]);
  const { id: acceptanceId } = await db().acceptanceRun.findFirstOrThrow({ where: { heist: inProject } });
  await workAcceptance(acceptanceId, "job");
  const { verdict, plan, heist } = unwrap(await readAcceptance(person, { acceptanceId }));
  expect([heist, verdict, ...new Set(Object.values(plan))]).toEqual(["1-0-0", "failed", "reported"]);
});

test("a load that fails halfway leaves nothing to see or use, and can be tried again", async () => {
  const person = await makePerson("Visitor");
  await db().$executeRaw`ALTER TABLE "Note" ADD CONSTRAINT "broken" CHECK (false) NOT VALID`;
  await expect(loadSample(person, "en")).rejects.toThrow(/broken/);
  expect(unwrap(await listProjects(person, {})).projects).toEqual([]);
  expect(await db().token.count({ where: { revokedAt: null } })).toBe(0);

  await db().$executeRaw`ALTER TABLE "Note" DROP CONSTRAINT "broken"`;
  unwrap(await loadSample(person, "en"));
  expect(unwrap(await listProjects(person, {})).projects).toMatchObject([{ sample: true, activeHeists: 4 }]);
});
