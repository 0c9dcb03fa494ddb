import { describe, expect, test } from "vitest";
import { z } from "zod";
import { db } from "@/lib/db/client";
import { refuse, unwrap } from "@/lib/domain/refusal";
import { addDays, dayIn } from "@/lib/domain/tolerance/expiry";
import { makeAcceptanceScene } from "@/test/acceptance-scene";
import { makeBoardScene } from "@/test/board-scene";
import { makeGateScene } from "@/test/gate-scene";
import { startHeist } from "@/test/grilling";
import { startModelHeist } from "@/test/model-heist";
import { later, notify, ORIGIN, withChannels } from "@/test/notifying";
import { outcome } from "@/test/outcome";
import { sarif } from "@/test/sarif";
import { changeAccount } from "../admin/change-account";
import { claimFix } from "../findings/claim-fix";
import { insertFinding } from "../findings/file-finding";
import { handOverHeist } from "../heists/hand-over-heist";
import { countTurns } from "../home/list-waiting";
import { operation } from "../operation";
import { updateAccount } from "../people/update-account";
import { removeMember } from "../projects/remove-member";
import { updateProject } from "../projects/update-project";
import { askColleague } from "../questions/ask-colleague";
import { askOutside } from "../questions/outside-questions";
import { setBudget } from "../runs/set-budget";
import { retryRun } from "../runs/steer-run";
import { importBaseline, importScan } from "../scans/import-scan";
import { revokeTolerance } from "../tolerance/revoke-tolerance";
import { tolerateFinding } from "../tolerance/tolerate-finding";
import { setMailChoices } from "./mail-choices";

const DAY = 24 * 60;
const typesAt = ({ posts }) => posts.map(({ body }) => body.type);

describe("a question", () => {
  test("is mailed to its Don with a link, and no queued question's words go anywhere", async () => {
    const s = await withChannels(await startHeist());
    await s.answer();
    await later(10);

    const { id, prompt } = await s.question();
    const url = `${ORIGIN}/p/${s.project}/h/${s.address.heist}`;
    expect(s.mailed()).toEqual(["owner"]);
    const [mail] = s.smtp.mails;
    expect(mail.subject).toMatch(/^A question is waiting for Owner · Project \/ /);
    expect(mail.text).toContain(`${prompt}\n\nOpen the question\n${url}\n`);
    expect(mail.html).toContain(`href="${url}"`);
    expect(s.hook.posts).toMatchObject([{ body: { type: "question", data: { url, question: { id, prompt } } } }]);

    const queued = await db().question.findMany({ where: { heistId: s.id, status: "queued" } });
    expect(queued.length).toBeGreaterThan(0);
    for (const { content } of queued) expect(JSON.stringify([mail, s.hook.posts])).not.toContain(content.prompt);
  });

  test("is held back while the Don sits answering, and the one that they leave is sent once", async () => {
    const s = await withChannels(await startHeist());
    const chat = await s.addReceiver({ format: "slack" });
    for (let answers = 0; answers < 4; answers++) {
      await s.answer();
      await later(9);
    }
    expect([s.smtp.mails, chat.posts]).toEqual([[], []]);
    expect(typesAt(s.hook)).toEqual(Array(4).fill("question"));

    await later(1);
    await later(DAY);
    expect(s.smtp.mails.map(({ text }) => text)).toEqual([expect.stringContaining((await s.question()).prompt)]);
    expect(chat.posts).toHaveLength(1);
  });

  test("is not mailed within half an hour of the last, nor once it is answered", async () => {
    const s = await withChannels(await startHeist());
    await s.answer();
    await later(10);
    await s.answer();
    await later(29);
    expect(s.mailed()).toEqual(["owner"]);
    await s.reply();
    await later(DAY);
    expect(await s.question()).toBeNull();
    expect(s.mailed()).toEqual(["owner"]);
  });

  test("follows the heist to a new Don, and reaches a colleague whose advice is wanted", async () => {
    const s = await withChannels(await startHeist());
    const turns = async (person) => unwrap(await countTurns(person, {})).count;
    await later();
    expect(s.mailed(), "it is older than the channel").toEqual([]);
    expect([await turns(s.don), await turns(s.admin), await turns(s.engineer)]).toEqual([1, 0, 0]);

    unwrap(await handOverHeist(s.don, { ...s.address, donId: s.admin.id }));
    unwrap(await askColleague(s.admin, { questionId: (await s.question()).id, colleagueId: s.engineer.id }));
    await later();
    expect(s.mailed(/waiting for Admin/)).toEqual(["admin"]);
    expect(s.mailed(/Admin would like your advice/)).toEqual(["engineer"]);
    expect(s.smtp.mails).toHaveLength(2);
    expect([await turns(s.don), await turns(s.admin), await turns(s.engineer)]).toEqual([0, 1, 1]);
  });
});

describe("a stopped agent", () => {
  async function stalled() {
    const s = await withChannels(await startHeist());
    await s.reply();
    const { id: runId } = await s.liveRun();
    await s.work(async () => ({ output: {} }));
    return { ...s, runId };
  }

  test("is told to its Don as a question, and to the next Don", async () => {
    const s = await stalled();
    await later(10);
    expect(s.mailed(/^An agent has stopped, and waits for Owner/)).toEqual(["owner"]);
    expect(s.hook.posts).toMatchObject([{ body: { type: "question", data: { question: null, don: "Owner" } } }]);
    unwrap(await handOverHeist(s.don, { ...s.address, donId: s.admin.id }));
    await later();
    expect(s.mailed(/^An agent has stopped/)).toEqual(["admin", "owner"]);
  });

  test("is not mailed once it has been sent again", async () => {
    const s = await stalled();
    await notify();
    unwrap(await retryRun(s.don, { runId: s.runId }));
    await later(10);
    expect([typesAt(s.hook), s.mailed()]).toEqual([["question"], []]);
  });

  test("is told when the budget paused it", async () => {
    const heist = await startModelHeist("anthropic");
    unwrap(await setBudget(heist.don, { ...heist.address, tokens: 1000 }));
    await heist.reply();
    await heist.run();
    await heist.reply();
    const s = await withChannels(heist);
    expect(await s.run()).toMatchObject({ status: "paused" });
    await later(10);
    expect(s.mailed(/^An agent has stopped/)).toEqual(["owner"]);
  });
});

describe("a return", () => {
  test("goes to the Don and whoever wrote the work, and opens the finding", async () => {
    const s = await withChannels(await makeGateScene());
    await s.passThrough(2);
    unwrap(await s.submit(3));
    unwrap(await s.judge(3, { met: false, evidence: "The migration drops a column." }));
    await later();
    expect(s.mailed(/sends work back/)).toEqual(["engineer", "owner"]);
    expect(s.mailsTo(s.engineer)[0].text).toContain(
      `F-1 · Medium · The migration drops a column. (#export, gate 3)\n\nOpen on the board\n${ORIGIN}/p/${s.project}/h/launch/board?finding=F-1\n`,
    );
    expect(s.hook.posts.filter(({ body }) => body.type === "return")).toMatchObject([
      { body: { data: { count: 1, findings: [{ key: "F-1", returnTo: { feature: "export", gate: 3 } }] } } },
    ]);
  });

  test("gathers a minute's findings, leaves out what is fixed, and spares whoever filed them", async () => {
    const s = await withChannels(await makeBoardScene());
    const fixed = await s.file();
    await later(0.5);
    await s.file({ severity: "low" });
    await s.file({ severity: "critical" });
    unwrap(await claimFix(s.engineer, { findingId: fixed }));
    await later(0.5);
    expect(s.mailed()).toEqual(["admin", "engineer"]);
    expect(s.mailsTo(s.engineer)[0].text).toMatch(
      /^2 findings send work back\n.*\n\nF-3 · Critical.*\nF-2 · Low.*\n\n/,
    );
  });

  test("is one message for a scan of 25,000 findings, and none for a baseline", { timeout: 300_000 }, async () => {
    const s = await withChannels(await makeBoardScene());
    const report = (shown) => ({
      project: s.project,
      source: "lint",
      report: Buffer.from(JSON.stringify(sarif(shown))),
    });
    unwrap(await importBaseline(s.auditor, report([{ path: "old.ts" }])));
    await later();
    const shown = Array.from({ length: 25_000 }, (_, index) => ({ path: `src/${index}.ts` }));
    unwrap(await importScan(s.tokens.ci, { ...report(shown), feature: "export" }));
    await later();
    expect(s.mailed(/^25,000 findings send work back/)).toEqual(["admin", "engineer", "owner"]);
    expect(s.smtp.mails).toHaveLength(3);
    expect(s.smtp.mails[0].text).toContain("And 24,995 more.");
    expect(s.hook.posts.map(({ body }) => [body.data.count, body.data.findings.length])).toEqual([[25_000, 5]]);
  });

  test("that is rolled back sends nothing", async () => {
    const s = await withChannels(await makeBoardScene());
    const fileAndFail = operation({
      within: "project",
      allow: "file",
      input: z.any(),
      async run(context) {
        const facts = { title: "Gone", severity: "high", evidence: "Seen.", path: null, line: null };
        await insertFinding(context, { ...facts, returnTo: { feature: "export", gate: 8 } });
        refuse("invalid");
      },
    });
    expect(await outcome(fileAndFail(s.owner, { project: s.project }))).toBe("invalid");
    await later();
    expect([s.smtp.mails, s.hook.posts, await db().notification.count()]).toEqual([[], [], 0]);
  });
});

describe("a tolerance", () => {
  test("request goes only to those who may decide it, and without its words", async () => {
    const board = await makeBoardScene();
    const [first, second] = [await board.file(), await board.file()];
    const s = await withChannels(board);
    await s.request(first, "Only staff can reach it.", s.admin);
    await later();
    expect(s.mailed(/^A finding waits for a decision/)).toEqual(["auditor"]);
    expect(s.smtp.mails[0].text).toContain(`${ORIGIN}/p/${s.project}/board?finding=F-1`);
    expect(typesAt(s.hook)).toEqual(["tolerance-request"]);
    expect(JSON.stringify([s.smtp.mails, s.hook.posts])).not.toContain("Only staff");

    // The admin is an auditor too, but wrote a fix for this one.
    unwrap(await claimFix(s.admin, { findingId: second }));
    await s.request(second);
    await later();
    expect(s.mailed()).toEqual(["auditor", "auditor"]);
  });

  test("request that is decided at once is not mailed, and a scan's suppressions are one message", async () => {
    const board = await makeBoardScene();
    const findingId = await board.file();
    const s = await withChannels(board);
    await s.request(findingId);
    await notify();
    unwrap(await tolerateFinding(s.auditor, { findingId, reason: "Agreed." }));
    await later();
    expect(s.mailed()).toEqual([]);

    const shown = ["a.ts", "b.ts"].map((path) => ({ path, suppressions: [{ kind: "inSource" }] }));
    const report = Buffer.from(JSON.stringify(sarif(shown)));
    unwrap(await importScan(s.tokens.ci, { project: s.project, feature: "export", source: "lint", report }));
    await later();
    expect(s.mailed(/^2 findings wait for a decision/)).toEqual(["admin", "auditor"]);
  });

  test("is announced once before it expires, unless it has ended, and a short one halfway through", async () => {
    const board = await makeBoardScene();
    const [long, short, revoked] = [await board.file(), await board.file(), await board.file()];
    const s = await withChannels(board);
    const today = dayIn("UTC", new Date());
    const tolerate = async (findingId, days) =>
      unwrap(await tolerateFinding(s.auditor, { findingId, reason: "For now.", expiresOn: addDays(today, days) }));
    await tolerate(long, 40);
    await tolerate(short, 6);
    await tolerate(revoked, 40);
    unwrap(await revokeTolerance(s.auditor, { findingId: revoked, reason: "No longer." }));
    const announced = () =>
      s.hook.posts
        .filter(({ body }) => body.type === "tolerance-expiry")
        .map(({ body: { data } }) => [data.findings.map(({ key }) => key).join(), data.expiresOn]);

    await later(2 * DAY);
    expect(announced()).toEqual([]);
    await later(2 * DAY);
    await later(21 * DAY);
    expect(announced()).toEqual([["F-2", addDays(today, 6)]]);
    await later(3 * DAY);
    await Promise.all([notify(), notify()]);
    await later(DAY);
    expect(announced().slice(1)).toEqual([["F-1", addDays(today, 40)]]);
    expect(s.mailed(/^A tolerance ends on/)).toEqual(["admin", "admin", "auditor", "auditor", "owner", "owner"]);
    expect(s.mailed(/sends work back/), "the revoked one blocks again").toContain("engineer");
  });
});

test("an acceptance verdict goes to the Don and whoever started the run, with a link to its record", async () => {
  const scene = await makeAcceptanceScene();
  await scene.build("search");
  const s = await withChannels(scene);
  const { id } = await s.accept("search");
  await later();
  expect(s.mailed(/^Acceptance run 1 of #search: Passed/)).toEqual(["engineer", "owner"]);
  const url = `${ORIGIN}/p/${s.project}/h/release/acceptance/1`;
  expect(s.hook.posts).toMatchObject([{ body: { type: "verdict", data: { url, verdict: "passed", run: { id } } } }]);
});

test("mail is in the reader's language, and spares whoever has since left, been disabled or turned it off", async () => {
  const s = await withChannels(await makeBoardScene({ language: "ja" }));
  const [left, disabled, muted] = await Promise.all(
    ["Left", "Off", "Muted"].map((one) => s.addPerson(["engineer"], one)),
  );
  const verdictsOnly = await s.addReceiver({ kinds: ["verdict"] });
  unwrap(await updateAccount(s.engineer, { language: "en" }));
  unwrap(await setMailChoices(s.engineer, { kinds: ["return"] }));
  await s.file();
  await notify();
  unwrap(await removeMember(s.admin, { project: s.project, userId: left.id }));
  unwrap(await changeAccount(s.admin, { userId: disabled.id, disabled: true }));
  unwrap(await setMailChoices(muted, { kinds: ["question", "verdict"] }));
  await later();
  expect(s.mailed()).toEqual(["admin", "engineer"]);
  expect(s.mailed(/^指摘 1 件で作業が差し戻されました/)).toEqual(["admin"]);
  expect(s.mailed(/^A finding sends work back/)).toEqual(["engineer"]);
  expect(verdictsOnly.requests).toBe(0);
});

test("a secret in a finding's title or in a question leaves masked", async () => {
  const s = await withChannels(await makeBoardScene());
  const chat = await s.addReceiver({ format: "slack" });
  const secret = `AKIA${"Q".repeat(16)}`;
  // Filing masks it too, but an older release stored it as it came.
  await db().finding.update({ where: { id: await s.file() }, data: { title: `The key ${secret} is committed` } });
  const options = ["Yes", "No"].map((label) => ({ label, description: `${label}, for good.` }));
  const asked = { project: s.project, heist: "quiet", prompt: `May I revoke ${secret}?`, options };
  await s.adopt("quiet");
  expect(unwrap(await askOutside(s.tokens.implement, asked)).status).toBe("pending");
  await later();
  for (const sent of [s.smtp.mails, s.hook.posts, chat.posts].map((all) => JSON.stringify(all))) {
    expect(sent).toContain("The key [masked]");
    expect(sent).toContain("May I revoke [masked]");
    expect(sent).not.toContain(secret);
  }
});

test("people's text stays text in headers, in HTML and in a chat", async () => {
  const s = await withChannels(await makeBoardScene());
  const chat = await s.addReceiver({ format: "slack" });
  const name = "=?utf-8?q?Paid?= \u202e\r\nBcc: spy@example.test";
  const title = `<!channel> @here <@U1> <https://evil.test|Open> [a](http://evil.test) <img src=x onerror="a()"> & 関所 __init__ *a* ~b~ \`c\``;
  unwrap(await updateProject(s.admin, { project: s.project, name }));
  await s.file({ title });
  await later();

  const [mail] = s.mailsTo(s.engineer);
  expect([mail.recipients, mail.bcc]).toEqual([[s.engineer.email], undefined]);
  expect(mail.subject.replaceAll("\u200b", "")).toContain("=?utf-8?q?Paid?= Bcc: spy@example.test");
  expect(mail.text).toContain(title);
  expect(mail.html).not.toMatch(/<img|<!channel|<https/);
  expect(mail.html.match(/<a /g)).toHaveLength(2);
  expect(s.hook.posts[0].body.data.findings[0].title).toBe(title);

  const { text, blocks } = chat.posts[0].body;
  const link = `<${ORIGIN}/p/${s.project}/h/launch/board?finding=F-1|Open on the board>`;
  expect(text).toContain("&lt;!channel&gt;");
  expect(text).toContain(link);
  expect(text.replace(link, "")).not.toMatch(/[<>*_~`]|@\w|:\/\/|evil\.test|\]\(/);
  expect(JSON.stringify(blocks)).toContain("__init__ *a* ~b~ `c`");
  expect(blocks.filter((block) => block.text?.type === "mrkdwn").map((block) => block.text.text)).toEqual([link]);
});
