import { expect, test } from "vitest";
import { workAcceptance } from "@/lib/agents/acceptance/work-acceptance";
import { db } from "@/lib/db/client";
import { LANGUAGES } from "@/lib/domain/language";
import { unwrap } from "@/lib/domain/refusal";
import { SAMPLE_TEXTS } from "@/lib/domain/sample/texts";
import { readAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import { listAudits } from "@/lib/operations/audit/read-audit";
import { readContract } from "@/lib/operations/contract/read-contract";
import { listWaiting } from "@/lib/operations/home/list-waiting";
import { beginSampleProject, findSampleProject } from "@/lib/operations/home/sample-project";
import { addMember } from "@/lib/operations/projects/add-member";
import { createToken } from "@/lib/operations/projects/create-token";
import { listProjects } from "@/lib/operations/projects/list-projects";
import { listTokens } from "@/lib/operations/projects/list-tokens";
import { readProjectConstitution } from "@/lib/operations/projects/read-project-constitution";
import { listScans } from "@/lib/operations/scans/list-scans";
import { makePerson } from "@/test/scene";
import { loadSample } from "./load-sample";

test.each(LANGUAGES)("the %s sample is made once, and leaves its owner something of each kind", async (language) => {
  const person = await makePerson("Visitor");
  const text = SAMPLE_TEXTS[language];
  const [first, second] = await Promise.all([loadSample(person, language), loadSample(person, language)]);
  expect(second).toEqual(first);
  const { project } = unwrap(first);
  const inProject = { project: { slug: project } };
  const runs = await db().acceptanceRun.findMany({ where: { heist: inProject }, orderBy: { number: "asc" } });
  const accepted = [];
  for (const { id: acceptanceId, featureId } of runs) {
    await workAcceptance(acceptanceId, "job");
    const { verdict, plan, features } = unwrap(await readAcceptance(person, { acceptanceId }));
    accepted.push([featureId ? "feature" : "sweep", features.length, verdict, ...new Set(Object.values(plan))]);
  }
  expect(accepted).toEqual([
    ["feature", 1, "failed", "reported"],
    ["sweep", 1, "failed", "reported"],
  ]);

  const { waiting } = unwrap(await listWaiting(person, {}));
  expect(waiting.flatMap(({ slug, waits }) => waits.map(({ kind, count }) => `${slug} ${kind} ${count}`))).toEqual(
    expect.arrayContaining([
      "pre-orders tolerance 1",
      "pre-orders assigned 1",
      "pre-orders fix 5",
      "gift-cards question 1",
      "classes seat 1",
      "subscription question 1",
    ]),
  );
  expect(unwrap(await listTokens(person, { project })).tokens).toEqual([]);
  const { commandments, constraints } = unwrap(await readProjectConstitution(person, { project }));
  expect([commandments.length, constraints.length]).toEqual([2, 2]);
  expect(await db().seat.findMany({ where: inProject })).toMatchObject([{ role: "scout", kind: "person" }]);

  const { audits } = unwrap(await listAudits(person, { project, feature: "allergens" }));
  expect(audits).toMatchObject([{ verdict: "findings", attested: true }]);
  const { scans } = unwrap(await listScans(person, { project }));
  expect(scans.map(({ feature }) => feature).sort()).toEqual(["baseline", "pickup-reminder"]);
  const scanned = await db().finding.findMany({ where: { ...inProject, title: { in: Object.values(text.scans) } } });
  expect(scanned.map(({ evidence }) => evidence.includes(text.madeUp))).toEqual([true, true]);

  // What is decided under the person's name says that the sample decided it.
  const { versions } = unwrap(await readContract(person, { project, heist: "gift-cards" }));
  expect(versions).toMatchObject([{ signedBy: { name: "Visitor" } }, { signedBy: null }]);
  const signing = { kind: "sign-contract", heist: inProject };
  expect(await db().answer.findMany({ where: { question: signing } })).toMatchObject([{ text: text.signed }]);
  expect(await db().toleranceDecision.findMany({ where: inProject })).toMatchObject([text.tolerance]);
});

test("a sample that a dead server left half made is replaced, unless others have joined it", async () => {
  const [person, colleague] = [await makePerson("Visitor"), await makePerson("Colleague")];
  // All that a server which died after these steps leaves behind: nothing tidied up, and a token still in force.
  const { project } = unwrap(await beginSampleProject(person, { language: "en" }));
  const { token } = unwrap(await createToken(person, { project, name: "Sample review", scope: "check", ci: true }));
  expect(unwrap(await findSampleProject(person, {})).sample).toEqual({ project, halfMade: true });

  const whole = unwrap(await loadSample(person, "en"));
  expect(unwrap(await findSampleProject(person, {})).sample).toEqual({ ...whole, halfMade: false });
  expect(unwrap(await listProjects(person, {})).projects).toMatchObject([{ slug: whole.project, activeHeists: 5 }]);
  expect(await listScans({ token }, { project })).toMatchObject({ ok: false });

  const shared = unwrap(await beginSampleProject(colleague, { language: "en" }));
  const guest = await makePerson("Guest");
  unwrap(await addMember(colleague, { ...shared, email: guest.email, roles: ["viewer"] }));
  expect(unwrap(await loadSample(guest, "en"))).toEqual(shared);
});

test("a load that fails halfway leaves nothing to see or use, and can be tried again", async () => {
  const person = await makePerson("Visitor");
  await db().$executeRaw`ALTER TABLE "Note" ADD CONSTRAINT "broken" CHECK (false) NOT VALID`;
  await expect(loadSample(person, "en")).rejects.toThrow(/broken/);
  expect(unwrap(await listProjects(person, {})).projects).toEqual([]);
  expect(await db().token.count({ where: { revokedAt: null } })).toBe(0);

  await db().$executeRaw`ALTER TABLE "Note" DROP CONSTRAINT "broken"`;
  unwrap(await loadSample(person, "en"));
  expect(unwrap(await listProjects(person, {})).projects).toMatchObject([{ sample: true, activeHeists: 5 }]);
});
