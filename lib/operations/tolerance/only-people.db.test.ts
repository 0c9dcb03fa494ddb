import { expect, test } from "vitest";
import { ROUTES } from "@/lib/api/find-route";
import { handleRequest } from "@/lib/api/handle-request";
import { SCOPES } from "@/lib/domain/access";
import { unwrap } from "@/lib/domain/refusal";
import { makeBoardScene } from "@/test/board-scene";
import { sarif } from "@/test/sarif";
import { fileFinding } from "../findings/file-finding";
import { answerQuestion } from "../questions/answer-question";
import { importBaseline, importScan } from "../scans/import-scan";
import { secondDecision } from "./second-decision";
import { tolerateFinding } from "./tolerate-finding";
import { tolerateFindings } from "./tolerate-findings";

const reason = "Only staff can reach it.";

const naming = ({ id, name, email }) => ({
  ...{ decidedBy: { id, name, email }, decidedById: id, decidedByName: name, decidedByEmail: email },
  ...{ by: { id, name }, byId: id, userId: id, name, email, selfChecked: true, toleratedUntil: "2099-01-01T00:00:00Z" },
});

// An outside agent has nothing but a token, so this covers it too.
test("no route about findings or questions lets a token tolerate, even when its owner has every role and works alone", async () => {
  const { project, heist, admin, auditor, tokens, addToken, file, request, decisions } = await makeBoardScene({
    workingAlone: true,
  });
  const findingId = await file();
  const questionId = await request(findingId);
  const params = { project, heist, findingId, questionId, feature: "export" };
  const body = JSON.stringify({
    reason,
    text: reason,
    optionId: "tolerate",
    decision: "tolerate",
    findingIds: [findingId],
    ...naming(auditor),
  });
  const callers = [tokens.ci, ...(await Promise.all(SCOPES.map((scope) => addToken(admin, scope))))];
  const refused = new Set();
  for (const { method, path } of ROUTES.filter(
    (route) => route.method !== "GET" && /finding|question|toleran|policy/.test(route.path),
  )) {
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => params[name] ?? "8");
    for (const { token } of callers) {
      const sent = new Request(`http://localhost/api/v1${filled}`, {
        method,
        body,
        headers: { authorization: `Bearer ${token}` },
      });
      const reply = await (await handleRequest(sent, filled.split("/").slice(1))).json();
      if (reply.error?.code === "needs-person") refused.add(path.split("/").at(-1));
    }
  }
  expect([...refused]).toEqual(
    expect.arrayContaining(["tolerance", "tolerances", "answer", "second-decision", "policy"]),
  );
  expect(await decisions()).toEqual([]);
});

test("a scanner's accepted suppression, a baseline and a filing make no tolerance, whatever they claim", async () => {
  const { project, auditor, decisions, counts } = await makeBoardScene({ workingAlone: true });
  const suppressions = [{ kind: "external", status: "accepted", justification: reason, properties: naming(auditor) }];
  const upload = (rule) => ({
    project,
    source: "lint",
    report: Buffer.from(JSON.stringify(sarif([{ rule, suppressions }]))),
  });
  expect(unwrap(await importScan(auditor, { ...upload("a"), feature: "export" })).requested).toBe(1);
  unwrap(await importBaseline(auditor, upload("b")));
  const finding = { title: "It leaks", severity: "low", evidence: "Seen.", returnTo: { feature: "export", gate: 8 } };
  unwrap(await fileFinding(auditor, { project, ...finding, status: "tolerated", ...naming(auditor) }));
  expect([await decisions(), await counts()]).toEqual([[], [[8, 3, 0]]]);
});

test("every way of deciding records the signed-in person, whichever name is sent", async () => {
  const { project, admin, auditor, owner, file, request, decisions } = await makeBoardScene();
  const forged = { ...naming(owner), reason };
  const critical = await file({ severity: "critical" });
  unwrap(
    await answerQuestion(auditor, {
      ...forged,
      questionId: await request(await file()),
      optionId: "tolerate",
      text: reason,
    }),
  );
  unwrap(await tolerateFindings(auditor, { ...forged, project, findingIds: [await file()] }));
  unwrap(await tolerateFinding(auditor, { ...forged, findingId: critical }));
  unwrap(await secondDecision(admin, { ...forged, findingId: critical, decision: "agree" }));
  const signed = ({ id, name, email }) => ({
    decidedById: id,
    decidedByName: name,
    decidedByEmail: email,
    selfChecked: false,
  });
  expect(await decisions()).toMatchObject([auditor, auditor, auditor, admin].map(signed));
});
