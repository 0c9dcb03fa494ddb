import { randomUUID } from "node:crypto";
import { expect, onTestFinished, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { asAgent } from "@/lib/operations/acceptance/locked-run";
import { beginStep, endStep } from "@/lib/operations/acceptance/record-step";
import { reportTests } from "@/lib/operations/acceptance/report-tests";
import { setFeatureBranch } from "@/lib/operations/audit/set-feature-branch";
import { setRunConfig } from "@/lib/operations/commands/run-config";
import { listTrials, startTrial } from "@/lib/operations/commands/trials";
import { listConventions, saveConvention } from "@/lib/operations/conventions/manage-conventions";
import { amendFinding } from "@/lib/operations/findings/amend-finding";
import { commentOnFinding } from "@/lib/operations/findings/comment-on-finding";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { letImplementerGoOn, setImplementerReturns } from "@/lib/operations/implementer/send-implementer";
import { importRecords, offerImport } from "@/lib/operations/imports/import-records";
import { createInvitation } from "@/lib/operations/invitations/create-invitation";
import { addModel } from "@/lib/operations/models/manage-models";
import { fileNote } from "@/lib/operations/notes/file-note";
import { setMailServer } from "@/lib/operations/notifications/mail-server";
import { addWebhook } from "@/lib/operations/notifications/webhooks";
import { addUser } from "@/lib/operations/people/add-user";
import { addMember } from "@/lib/operations/projects/add-member";
import { setConstitution } from "@/lib/operations/projects/set-constitution";
import { askColleague } from "@/lib/operations/questions/ask-colleague";
import { giveAdvice } from "@/lib/operations/questions/give-advice";
import { askOutside } from "@/lib/operations/questions/outside-questions";
import { setPathRules } from "@/lib/operations/scans/path-rules";
import { claimRun } from "@/lib/operations/seats/claims";
import { setDefaultSeat } from "@/lib/operations/seats/set-seats";
import { setSkill } from "@/lib/operations/skills/skill";
import { linkIdentity } from "@/lib/operations/sso/link-identity";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import { makeAcceptanceScene } from "../acceptance-scene";
import { attach } from "../attach";
import { LEAK, startAudit } from "../audit-scene";
import { startHeist } from "../grilling";
import { LIBRARY, sent } from "../hora-records";
import { makeImplementerScene } from "../implementer-scene";
import { CONVENTIONS, writing } from "../model-server/implementer-script";
import { notify } from "../notifying";
import { startMailServer, startReceiver } from "../receivers";
import { makeRecordScene } from "../record-scene";
import { AGENT, seatedHeist } from "../seats";
import { setClock } from "../set-clock";
import { SHOP } from "../shop";
import { LOGIN, MODEL_KEY } from "./dump";

const DAY = 86_400_000;
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
const JUNIT = '<testsuite tests="1"><testcase name="注文できる"/></testsuite>';

/** A signed heist, begun eight days ago so that a tolerance is now about to end. */
async function signedHeist() {
  const expiresOn = new Date(Date.now() + 2 * DAY).toISOString().slice(0, 10);
  setClock(new Date(Date.now() - 8 * DAY).toISOString());
  const s = await makeRecordScene();
  const { project, feature, admin, don, auditor } = s;
  const [smtp, receiver] = [await startMailServer(), await startReceiver()];
  onTestFinished(smtp.close);
  onTestFinished(receiver.close);
  unwrap(await setMailServer(admin, smtp.settings));
  unwrap(await addWebhook(admin, { project, name: "ビルド通知", url: receiver.url, allowPrivate: true }));
  const facts = {
    title: "予約番号を推測できる",
    severity: "medium",
    evidence: "連番です。\tタブと \\N と 🏯。",
  } as const;
  const { id: findingId } = unwrap(await fileFinding(don, { project, ...facts, returnTo: { feature, gate: 8 } }));
  unwrap(await commentOnFinding(s.engineer, { findingId, text: "来週直します。" }));
  unwrap(await tolerateFinding(auditor, { findingId, reason: "職員しか見られません。", expiresOn }));
  vi.useRealTimers();

  unwrap(await fileNote(auditor, { project, feature, title: "気づいたこと", text: "一覧が少し遅い。" }));
  unwrap(await setConstitution(don, { project, constitution: "個人情報をログに残さない。" }));
  unwrap(await setPathRules(don, { project, rules: [{ pattern: "src/", feature }] }));
  unwrap(await setSkill(don, { project, skill: "security-audit", text: "## owner: 所有者\n所有者を確かめる。" }));
  unwrap(await createInvitation(don, { project, roles: ["viewer"] }));
  await notify();
  return s;
}

/** An audit of real code, a tolerance that cites it, a moved finding and a request that waits for an auditor. */
async function auditedCode() {
  const s = await startAudit();
  const base = s.shop.git("rev-parse", "main");
  unwrap(await setFeatureBranch(s.auditor, { ...s.at, repository: "shop", base }));
  unwrap(await (await s.open()).record());
  const leak = {
    ...LEAK,
    project: s.project,
    path: "shop/orders.js",
    line: 3,
    returnTo: { feature: "orders", gate: 8 },
  };
  const cited = unwrap(await fileFinding(s.owner, leak)).id;
  unwrap(await tolerateFinding(s.auditor, { findingId: cited, reason: "Only staff can reach it." }));
  const findingId = await s.file();
  unwrap(await amendFinding(s.auditor, { findingId, returnTo: { feature: "photos", gate: 8 }, reason: "Its code." }));
  await s.request(findingId);
}

async function implementedChange() {
  const s = await makeImplementerScene();
  unwrap(await saveConvention(s.owner, { ...s.at, title: "House rules", text: CONVENTIONS }));
  await s.work(unwrap(await listConventions(s.viewer, s.at)).conventions[0].runId);
  unwrap(await setImplementerReturns(s.owner, { ...s.at, returns: 1 }));
  await s.implement(3, writing({ "注文.js": "export const orders = [];\n" }));
  unwrap(await s.judge(3, { feature: "orders", met: false, evidence: "No table." }));
  unwrap(await letImplementerGoOn(s.engineer, { ...s.at, gate: 3 }));
  vi.unstubAllEnvs();
}

async function acceptedFeature() {
  const s = await makeAcceptanceScene();
  const { project, admin } = s;
  const shop = await attach(s, "shop", SHOP);
  const suites = [{ repository: "shop", test: `echo 合格; echo '${JUNIT}' > junit.xml`, junit: "junit.xml" }];
  unwrap(await setRunConfig(admin, { project, allowUnsandboxed: true, suites, environment: null }));
  unwrap(await startTrial(admin, { project, repository: "shop" }));
  await vi.waitUntil(async () => unwrap(await listTrials(admin, { project })).trials[0].result, 120_000);
  await s.build("orders", { side: "backend" });
  await s.accept("orders");
  await s.build("refunds", { side: "backend" });

  // A live review needs a browser, so this one ends as a lost one does, with the screenshot that it had taken.
  const lost = await s.start("refunds");
  const screenshot = { number: 1, png: Buffer.from(PIXEL, "base64"), caption: "注文の一覧", path: "/orders" };
  const screenshots = [{ ...screenshot, role: null, down: [], blank: false, consoleErrors: [] }];
  await asAgent(lost, (context, run) => beginStep(context, run, "suites", randomUUID()));
  await asAgent(lost, (context, run) =>
    endStep(context, run, "suites", { result: { cause: { code: "interrupted" } }, screenshots }),
  );
  await s.work(lost);

  const acceptanceId = await s.start("refunds", { modes: { suites: "reported" } });
  const report = { repository: "shop", commit: shop.head(), exitCode: 0, report: Buffer.from(JUNIT) };
  unwrap(await reportTests(s.tokens.ci, { acceptanceId, ...report }));
  expect((await s.finish(acceptanceId)).verdict).toBe("passed");
  await s.sweep();

  unwrap(await importRecords(s.owner, { project, files: sent(LIBRARY) }));
  unwrap(await offerImport(s.tokens.check, { project, files: sent(LIBRARY) }));
  const options = ["はい", "いいえ"].map((label) => ({ label, description: `${label}と答えます。` }));
  unwrap(await askOutside(s.tokens.implement, { ...s.address, prompt: "古い注文を残しますか？", options }));
  return s.tokens.implement.token;
}

/** A run that an outside agent holds. */
async function claimedRun() {
  const g = await seatedHeist();
  await attach(g, "shop", SHOP);
  unwrap(await g.seat({ proposer: AGENT }));
  const runId = await g.reach("proposer");
  unwrap(await claimRun(g.tokens.seat, { runId }));
  return g.tokens.seat.token;
}

/** A Grilling in Japanese, whose question waits for the Don with a colleague's advice on it. */
async function pendingQuestion() {
  const g = await startHeist({}, { language: "ja" });
  await g.answer();
  await g.answer({ text: "まず町内会で試します。" });
  const { id: questionId } = await g.question();
  unwrap(await askColleague(g.don, { questionId, colleagueId: g.engineer.id, note: "どう思いますか？" }));
  unwrap(await giveAdvice(g.engineer, { questionId, text: "最初の案がよいと思います。" }));
  return { ...g.address, questionId, donId: g.don.id };
}

/** Fills the database through the operations. The account of `LOGIN` is an admin with every role in every project. */
export async function makeEveryRecord() {
  vi.stubEnv("SEKISHO_PUBLIC_URL", "https://sekisho.example.test");
  const signed = await signedHeist();
  await auditedCode();
  await implementedChange();
  const asker = await acceptedFeature();
  const holder = await claimedRun();
  const pending = await pendingQuestion();
  const waiting = await startHeist();
  await waiting.reply();

  const { id: userId } = unwrap(await addUser({ ...LOGIN, name: "関守", admin: true }));
  const identity = { issuer: "https://id.example.test", subject: "1", label: LOGIN.email };
  unwrap(await linkIdentity({ userId, sessionEpoch: 0 }, { ...identity, name: null, verifiedEmail: null }));
  const owners = { where: { roles: { has: "owner" } }, distinct: "projectId", include: { project: true } } as const;
  for (const { userId, project } of await db().member.findMany(owners)) {
    const roles = ["owner", "engineer", "auditor"] as const;
    unwrap(await addMember({ userId }, { project: project.slug, email: LOGIN.email, roles: [...roles] }));
  }
  const model = { provider: "openai-compatible", model: "scripted", baseUrl: "https://models.example.test" } as const;
  const { id: modelId } = unwrap(await addModel({ userId }, { ...model, apiKey: MODEL_KEY }));
  unwrap(await setDefaultSeat({ userId }, { kind: "checklist" }));

  const { project, feature, tokens } = signed;
  const writer = { project, feature, token: tokens.check.token };
  const routeTokens = { readBrief: holder, browseFiles: holder, listMyQuestions: asker };
  return { userId, modelId, routeTokens, writer, pending, waitingRunId: (await waiting.liveRun()).id };
}
