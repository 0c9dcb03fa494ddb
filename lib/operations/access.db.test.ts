import { beforeAll, expect, test } from "vitest";
import { unwrap } from "@/lib/domain/refusal";
import { startHeist } from "@/test/grilling";
import { makeScene } from "@/test/scene";
import { addFeature } from "./features/add-feature";
import { fileFinding } from "./findings/file-finding";

const PEOPLE = "admin owner engineer auditor viewer";

/** Who gets past the access check, and to which operations. An operation may refuse more, such as anyone but the Don. */
const TABLE = {
  [`${PEOPLE} read implement check seat ci`]: `
    listRepositories
    exportConclusions listFeatures listFindings listHeists listMembers listNotes readBoard readConversation readFinding
    listRuns readRun
    listAudits readAudit readAuditFile readSkill
    listPathRules readPolicy
    listChanges listConventions readChange readImplementerSettings
    exportPack readHistory readSigningKey
    readHeist readHeistDossier readLedgerHead readProject readProjectConstitution readQuestion readSeats readSource
    exportContract readContract
    readCheck readCheckSettings
    readFeature viewGates
    readToleranceRequest verifyLedger viewBoard`,
  [PEOPLE]: `
    guessRunConfig listTrials readRunConfig setRunConfig startTrial stopTrial
    answerQuestion secondDecision giveAdvice createToken listTokens revokeToken setWorkingAlone`,
  "admin owner": `
    attachRepository checkRepository detachRepository
    abandonHeist addMember cancelRun changeRoles createHeist createInvitation handOverHeist listInvitations removeMember
    askDrafter dropAmendment editContract
    setBudget setSkill
    setCheckSettings
    setPathRules setPolicy
    digestConvention removeConvention saveConvention setImplementerReturns
    restateHeist retryRun reviseAnswer setConstitution setSeats settleIdea skipJudgement tableHeist takeUpHeist updateProject
    askColleague explainQuestion withdrawInvitation`,
  "admin owner engineer implement":
    "addFeature claimFix discardChange implementFix implementGate letImplementerGoOn submitGates",
  "admin owner engineer auditor check ci":
    "amendFinding openAudit recordAudit importScan giveVerdict markGates judgeFinding",
  "admin owner engineer auditor check seat ci":
    "browseFiles reachForTool claimRun extendClaim giveUpClaim listWaitingRuns readBrief submitResult",
  "admin owner engineer auditor implement check ci":
    "cancelErrand startCheck assignFinding commentOnFinding downloadChange refreshChange fileFinding fileNote setFeatureBranch requestTolerance withdrawToleranceRequest",
  "admin auditor ci": "importBaseline",
  "admin auditor": "revokeTolerance tolerateFinding tolerateFindings",
  [`${PEOPLE} outsider`]:
    "allowLinking readAccount unlinkIdentity acceptInvitation listAllowedPlaces changePassword createProject listProjects listWaiting readDefaultSeat updateAccount",
  admin:
    "allowPlace disallowPlace changeAccount createAccount listAccounts resetPassword addModel changeModel listModels removeModel setDefaultSeat testModel testNewModel",
};

const rows = Object.entries(TABLE).flatMap(([callers, names]) => names.match(/\w+/g).map((name) => [name, callers]));
const modules = import.meta.glob(["./**/*.ts", "!./**/*.test.ts"], { eager: true });
const operations = new Map(
  Object.values(modules)
    .flatMap(Object.entries)
    .filter(([, value]) => value?.admits),
);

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
    findingId: unwrap(await fileFinding(engineer, finding)).id,
  };
  const strangers = {
    outsider,
    foreignToken: (await makeScene()).tokens.check,
    unknownToken: { token: "x" },
    nobody: null,
  };
  world.callers = { admin, owner, engineer, auditor, viewer, ...tokens, ...strangers };
});

test("every operation has a row", () => {
  expect([...operations.keys()].sort()).toEqual(rows.map(([name]) => name).sort());
});

test.each(rows)("%s admits only: %s", async (name, expected) => {
  const operation = operations.get(name);
  const admitted = [];
  for (const [kind, caller] of Object.entries(world.callers)) {
    const check = await operation.admits(caller, world.input);
    if (check.ok) admitted.push(kind);
    else expect(await operation(caller, world.input)).toEqual(check);
    const stranger = kind === "outsider" || kind === "foreignToken";
    if (stranger && !["person", "admin"].includes(operation.allow)) expect(check.refusal.code).toBe("not-found");
  }
  expect(admitted.join(" ")).toBe(expected);
});
