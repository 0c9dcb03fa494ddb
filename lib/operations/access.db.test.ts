import { beforeAll, describe, expect, test, vi } from "vitest";
import { ROUTES } from "@/lib/api/find-route";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { REFUSALS } from "@/lib/domain/refusal-statuses";
import { startHeist } from "@/test/grilling";
import { ADMITTED, defined, upToTheCheck } from "@/test/operation-watch";
import { requestAs } from "@/test/request-scope";
import { rest } from "@/test/rest";
import { makeScene } from "@/test/scene";
import { startSweep } from "./acceptance/start-acceptance";
import { addFeature } from "./features/add-feature";
import { fileFinding } from "./findings/file-finding";
import { createInvitation } from "./invitations/create-invitation";

vi.mock("next/headers", () => import("@/test/request-scope"));
vi.mock("next/cache", () => ({ refresh() {} }));
vi.mock("next-intl/server", () => ({ getLocale: async () => "en" }));
vi.mock("./operation", async (real) => (await import("@/test/operation-watch")).watchMakers(await real()));

const PEOPLE = "admin owner engineer auditor viewer";

/** Who gets past the access check, and to which operations. An operation may refuse more, such as anyone but the Don. */
const TABLE = {
  [`${PEOPLE} read implement check seat ci`]: `
    listRepositories searchProject
    exportConclusions listFeatures listFindings listHeists listMembers listNotes readBoard readConversation readFinding
    listRuns readRun listFeatureNames readFindingCode
    listAudits readAudit readAuditFile readSkill
    listScans listPathRules readPolicy readRegister viewRegister exportRegister
    listChanges listStops listConventions readChange readImplementerSettings
    exportPack readHistory readSigningKey
    readHeist readHeistDossier readLedgerHead readProject readProjectConstitution readQuestion readSeats readSource
    exportContract readContract
    exportHeist listImports readImport readImportedFile
    readCheck readCheckSettings
    listAcceptances readAcceptance readAcceptanceOutput readCapture readHeistAcceptance viewAcceptance
    findBranchFeature readFeatureClearance readHeistClearance
    readFeature viewGates viewHeistHeader listWork
    readToleranceRequest verifyLedger viewBoard`,
  [PEOPLE]: `
    guessRunConfig listTrials readRunConfig setRunConfig startTrial stopTrial
    readNotifications retryNotification
    answerQuestion secondDecision giveAdvice createToken listTokens revokeToken setWorkingAlone`,
  "admin owner": `
    attachRepository checkRepository detachRepository
    abandonHeist addMember cancelRun changeRoles createHeist createInvitation handOverHeist listInvitations removeMember
    askDrafter dropAmendment editContract
    setBudget setSkill
    setCheckSettings
    closeHeist
    discardOffer importRecords
    setPathRules setPolicy
    digestConvention removeConvention saveConvention setImplementerReturns
    restateHeist retryRun reviseAnswer setConstitution setSeats settleIdea skipJudgement tableHeist takeUpHeist updateProject
    askColleague explainQuestion withdrawInvitation`,
  "admin owner engineer implement":
    "addFeature claimFix discardChange editFeature implementFix implementGate letImplementerGoOn submitGates",
  "admin owner engineer auditor check ci":
    "amendFinding handInStep reportTests openAudit recordAudit importScan giveVerdict openSnapshot readSnapshot markGates judgeFinding",
  "admin owner engineer auditor check seat ci":
    "browseFiles reachForTool claimRun extendClaim giveUpClaim listWaitingRuns readBrief submitResult",
  "admin owner engineer auditor implement check ci":
    "offerImport previewImport cancelErrand startCheck assignFinding assignFindings cancelAcceptance startAcceptance startSweep commentOnFinding downloadChange refreshChange fetchFindingCode fileFinding fileNote setFeatureBranch requestTolerance requestTolerances withdrawToleranceRequest",
  "admin owner engineer auditor implement check seat ci": "acknowledgeAnswers askOutside listOutsideQuestions",
  "admin auditor ci": "importBaseline",
  "admin auditor": "revokeTolerance takeNextRequest tolerateFinding tolerateFindings",
  [`${PEOPLE} outsider`]:
    "countTurns readMailChoices setMailChoices allowLinking beginSampleProject findSampleProject readAccount unlinkIdentity acceptInvitation listAllowedPlaces changePassword createProject listProjects listExpiring listWaiting readDefaultSeat updateAccount",
  admin:
    "addWebhook changeWebhook removeWebhook testWebhook readMailServer removeMailServer retryMail setMailServer testMail allowPlace disallowPlace changeAccount createAccount listAccounts resetPassword addModel changeModel listModels removeModel setDefaultSeat testModel testNewModel",
};

/** The actions and route files that reach no operation, each with what guards it instead. */
const NO_OPERATION = {
  chooseLanguageAction: "sets a cookie for someone who is signed out",
  completeSetupAction: "the set-up link",
  joinAction: "the invitation",
  ssoJoinAction: "the invitation, and the provider",
  signInAction: "the password",
  ssoSignInAction: "the provider",
  signOutAction: "clears a cookie",
  readUpload: "asks for a session, and stores nothing",
  "/app/api/auth/[...nextauth]/route.ts": "the password, or the provider",
  "/app/api/health/route.ts": "tells only that the database answers",
  "/app/api/mcp/route.ts": "takes only a token, and its tools call operations as that token",
  "/app/api/v1/[...path]/route.ts": "serves ROUTES",
};

const rows = Object.entries(TABLE).flatMap(([callers, names]) => names.match(/\w+/g).map((name) => [name, callers]));
const modules = import.meta.glob(["./**/*.ts", "!./**/*.test.ts"], { eager: true });
const operations = new Map(
  Object.values(modules)
    .flatMap(Object.entries)
    .filter(([, value]) => value?.admits),
);

const sources = import.meta.glob("/{app,components,lib}/**/*.{ts,tsx}", { query: "?raw", import: "default" });
const serverFiles = [];
for (const [file, read] of Object.entries(sources)) {
  if (/^\s*"use server"/m.test(await read())) serverFiles.push(file);
}
const exportsOf = async (files) =>
  (
    await Promise.all(files.map(async (file) => Object.entries(await import(file)).map((entry) => [...entry, file])))
  ).flat();
const actions = await exportsOf(serverFiles);
const routeFiles = Object.keys(sources).filter((file) => /^\/app\/.*\/route\.tsx?$/.test(file) && !NO_OPERATION[file]);
const handlers = (await exportsOf(routeFiles)).filter(([name]) => /^[A-Z]+$/.test(name));

const world = {};

beforeAll(async () => {
  const g = await startHeist();
  await g.answer();
  const { project, admin, owner, engineer, auditor, viewer, outsider, tokens } = g;
  unwrap(await addFeature(engineer, { ...g.address, slug: "reserve", title: "Reserve a tool" }));
  const finding = {
    project,
    title: "Slow",
    severity: "low",
    evidence: "Seen.",
    returnTo: { feature: "reserve", gate: 15 },
  };
  world.input = {
    project,
    questionId: (await g.question()).id,
    runId: (await g.heist()).runs[0].id,
    acceptanceId: unwrap(await startSweep(owner, g.address)).id,
    findingId: unwrap(await fileFinding(engineer, finding)).id,
  };
  world.ids = { ...world.input, heist: g.address.heist, feature: "reserve", userId: viewer.id, gate: "8" };
  world.ids.source = "dossier";
  world.idsUnder = {
    tokens: tokens.read.id,
    invitations: unwrap(await createInvitation(owner, { project, roles: ["viewer"] })).id,
  };

  // These would be let in everywhere, but for the one thing.
  const disabled = await g.addPerson(["owner", "engineer", "auditor"]);
  const disabledsToken = await g.addToken(disabled, "check");
  await db().user.update({ where: { id: disabled.id }, data: { admin: true, disabledAt: new Date() } });
  const [expiredToken, revokedToken] = [await g.addToken(admin, "check"), await g.addToken(admin, "check")];
  await db().token.update({ where: { id: expiredToken.id }, data: { expiresAt: new Date() } });
  await db().token.update({ where: { id: revokedToken.id }, data: { revokedAt: new Date() } });
  const endedSession = { userId: admin.id, sessionEpoch: -1 };
  world.unknown = {
    nobody: null,
    unknownToken: { token: "x" },
    disabled,
    disabledsToken,
    expiredToken,
    revokedToken,
    endedSession,
  };

  world.neighbour = await makeScene();
  const strangers = { outsider, foreignToken: world.neighbour.tokens.check };
  world.callers = { admin, owner, engineer, auditor, viewer, ...tokens, ...strangers, ...world.unknown };
});

/** The status that the table gives this kind of caller. */
function statusFor(name, kind) {
  if (
    rows
      .find((row) => row[0] === name)[1]
      .split(" ")
      .includes(kind)
  )
    return REFUSALS[ADMITTED];
  if (kind in world.unknown) return 401;
  const inProject = !["person", "admin"].includes(operations.get(name).allow);
  return inProject && (kind === "outsider" || kind === "foreignToken") ? 404 : 403;
}

const forEachCaller = async (find) =>
  Object.fromEntries(
    await Promise.all(Object.entries(world.callers).map(async ([kind, caller]) => [kind, await find(caller, kind)])),
  );

/** `send` gives the status that a caller gets from an adapter. The row is that of the operation which it reaches. */
async function expectRow(send, treatedAs = (_, kind) => kind) {
  const ends = await forEachCaller((caller) => upToTheCheck(() => send(caller)));
  const [name] = [...operations].find(([, { admits }]) => admits === ends.admin.check) ?? [];
  expect(name, "the operation that it reaches").toBeDefined();
  expect(await forEachCaller((_, kind) => ends[kind].value)).toEqual(
    await forEachCaller((caller, kind) => statusFor(name, treatedAs(caller, kind))),
  );
}

const fill = (path, ids) =>
  path.replace(/([\w-]*)\/\{(\w+)\}/g, (_, under, name) => `${under}/${ids[name] ?? world.idsUnder[under] ?? "1"}`);

test("every operation has a row", () => {
  expect([...operations.keys()].sort()).toEqual(rows.map(([name]) => name).sort());
  expect(new Set([...operations.values()].map(({ admits }) => admits)).size, "one is not exported").toBe(defined.size);
});

test.each(rows)("%s admits only: %s", async (name) => {
  const operation = operations.get(name);
  const statuses = await forEachCaller(async (caller) => {
    const check = await operation.admits(caller, world.input);
    if (!check.ok) expect(await operation(caller, world.input)).toEqual(check);
    return REFUSALS[check.ok ? ADMITTED : check.refusal.code];
  });
  expect(statuses).toEqual(await forEachCaller((_, kind) => statusFor(name, kind)));
});

describe("through REST", () => {
  test.each(ROUTES)("$method $path", ({ method, path }) =>
    expectRow(async (caller) => (await rest(caller, method, fill(path, world.ids))).status),
  );

  test.each(handlers.map(([method, handle, file]) => [method, file, handle]))("%s %s", (method, _, handle) =>
    expectRow(async (caller) => {
      const params = Promise.resolve(world.ids);
      return (await requestAs(caller, { method }, (request) => handle(request, { params }))).status;
    }),
  );
});

describe("through server actions", () => {
  /** An argument for each parameter, told by its name. Access comes before input, so only the ids have to be right. */
  function argumentsFor(action) {
    const form = new FormData();
    form.set("project", world.ids.project);
    const textOrObject = Object.assign(new String(""), world.ids, { move: "claim" });
    const parameters = String(action)
      .match(/\(([^)]*)\)/)[1]
      .replace(/\{[^}]*\}/g, "object");
    return (parameters.match(/\w+/g) ?? []).map((name) => (name === "form" ? form : (world.ids[name] ?? textOrObject)));
  }

  test.each(actions.filter(([name]) => !NO_OPERATION[name]).map(([name, action, file]) => [name, file, action]))(
    "%s in %s",
    (_, __, action) =>
      expectRow(
        async (caller) =>
          REFUSALS[(await requestAs(caller, { method: "POST" }, () => action(...argumentsFor(action)))).code],
        // An action takes no token, whatever its scope.
        (caller, kind) => (caller?.token ? "nobody" : kind),
      ),
  );

  test("none hides inside a component, and the list of exceptions is not stale", async () => {
    for (const file of serverFiles) expect(await sources[file](), file).not.toMatch(/^[ \t]+"use server"/m);
    const known = [...actions.map(([name]) => name), ...Object.keys(sources)];
    expect(Object.keys(NO_OPERATION).filter((name) => !known.includes(name))).toEqual([]);
  });

  test("an upload is read only for someone who is signed in", async () => {
    const [, readUpload] = actions.find(([name]) => name === "readUpload");
    for (const caller of Object.values(world.unknown)) {
      expect((await requestAs(caller, {}, () => readUpload(new FormData()))).code).toBe("unauthenticated");
    }
  });
});

describe("an admin with every role in another project", () => {
  // Enough for most writes to get past their input's check. The others must still be refused.
  const body = {
    roles: ["viewer"],
    reason: "Why",
    title: "Title",
    slug: "slug",
    note: "Done",
    evidence: "Seen",
    met: true,
    objective: "Ship it",
    donId: "someone",
    tokens: 100_000,
  };
  const nested = ROUTES.filter(({ path }) =>
    /\{project\}.*(\{(heist|feature|userId)\}|(tokens|invitations)\/\{)/.test(path),
  );

  test.each(ROUTES.filter(({ operation }) => !["person", "admin"].includes(operation.allow)))(
    "gets 404 from $method $path",
    async ({ method, path }) => {
      expect((await rest(world.neighbour.admin, method, fill(path, world.ids), body)).status).toBe(404);
    },
  );

  test.each(nested)("cannot use this one's ids under their own, in $method $path", async ({ method, path }) => {
    const { admin, project } = world.neighbour;
    const { status } = await rest(admin, method, `${fill(path, { ...world.ids, project })}?path=a`, body);
    expect(status).toBe(404);
  });

  test("cannot tolerate this one's findings under their own", async () => {
    const { admin, project } = world.neighbour;
    const decision = { findingIds: [world.ids.findingId], reason: "Why" };
    expect((await rest(admin, "POST", `/projects/${project}/tolerances`, decision)).status).toBe(404);
  });
});
