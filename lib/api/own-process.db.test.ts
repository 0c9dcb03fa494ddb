import { once } from "node:events";
import { request } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { startSweep } from "@/lib/operations/acceptance/start-acceptance";
import { makeBoardScene } from "@/test/board-scene";
import { buildRestProcess } from "@/test/rest-process";

const MB = 2 ** 20;
const HEAP_MB = 160;
const PATIENCE_MS = 240_000;

/** A body that is never held whole: its head, `unit` over and over for about so many megabytes, and its tail. */
function bodyOf(head, unit, megabytes, tail = "") {
  const block = Buffer.from(unit.repeat(Math.floor(MB / 16 / unit.length)));
  return [Buffer.from(head), ...Array(megabytes * 16).fill(block), Buffer.from(tail)];
}

/** It stops sending once the reply has come, and tells how much it had sent. */
async function post(url, chunks, headers = {}) {
  let sent = 0;
  const outgoing = request(url, {
    method: "POST",
    agent: false,
    headers: { origin: new URL(url).origin, connection: "keep-alive", ...headers },
  });
  const body = Readable.from(chunks).on("data", (chunk) => {
    sent += chunk.length;
  });
  body.pipe(outgoing);
  const [reply] = await once(outgoing, "response");
  const result = { status: reply.statusCode, sent, ...(await json(reply)) };
  outgoing.destroy();
  return result;
}

test(
  "each limit is refused by name under a memory cap, with and without a Content-Length",
  async () => {
    const { project, heist, admin, file } = await makeBoardScene();
    const { url, peak } = await (await buildRestProcess())(HEAP_MB, admin.id);
    const P = `${url}/api/v1/projects/${project}`;
    const reason = `${url}/api/v1/findings/${await file()}/tolerance-request`;
    const scans = `${P}/features/export/scans?source=lint`;
    const { id } = unwrap(await startSweep(admin, { project, heist }));
    const junit = `${url}/api/v1/acceptance-runs/${id}/reports?commit=abc&exitCode=0`;
    const results = '{"version":"2.1.0","runs":[{"results":[';

    async function expectRefusals(cases, ways = ["stated", "chunked"]) {
      for (const [address, chunks, status, message] of cases) {
        const size = chunks.reduce((sum, { length }) => sum + length, 0);
        for (const way of ways) {
          const headers = way === "stated" ? { "content-length": size } : {};
          const reply = await post(address, chunks, headers);
          expect(reply).toMatchObject({ status, error: { message: expect.stringContaining(message) } });
          expect(reply.sent).toBeLessThan(500 * MB);
        }
      }
    }

    await expectRefusals([[reason, bodyOf('{"reason":"', "a", 1, '"}'), 413, "20,000 characters"]]);
    const atRest = await peak();
    await expectRefusals([
      [reason, bodyOf('{"reason":"', "a", 2000, '"}'), 413, "20,000 characters"],
      [`${P}/heists`, bodyOf('{"dossier":"', "a", 2000, '"}'), 413, "2 MB"],
      [scans, bodyOf(results, "{},", 2000), 413, "50 MB"],
      [junit, bodyOf("<testsuite>", "<testcase/>", 2000), 413, "50 MB"],
    ]);
    // The heap's cap does not count buffers.
    expect((await peak()) - atRest).toBeLessThan(250 * MB);

    // These are read whole, whichever way they come.
    await expectRefusals(
      [
        [reason, bodyOf('{"reason":"', "a ", 7, '"}'), 413, "20,000 characters"],
        [`${P}/notes`, bodyOf('{"text":"a","title":"', "a\\n", 7, '"}'), 422, "300 characters"],
        [`${P}/heists`, bodyOf('{"dossier":"', "a", 7, '"}'), 413, "2 MB"],
        [reason, bodyOf('{"reason":', "[", 7), 422, "200 levels"],
        [reason, bodyOf('{"reason":[', "{},", 7, "{}]}"), 413, "50,000 values"],
        [scans, bodyOf(results, "{},", 49, "{}]}]}"), 413, "100,000"],
        [scans, bodyOf(results, "[", 49), 422, "200 levels"],
        [junit, bodyOf("<testsuite>", "<testcase/>", 49, "</testsuite>"), 413, "100,000"],
        [junit, bodyOf("", "<testsuite>", 49), 422, "200 levels"],
      ],
      ["chunked"],
    );
  },
  PATIENCE_MS,
);

test(
  "two processes that get the same Idempotency-Key at once make one change, and give one reply",
  async () => {
    const { project, projectId, admin } = await makeBoardScene();
    const start = await buildRestProcess();
    const servers = await Promise.all([start(HEAP_MB, admin.id), start(HEAP_MB, admin.id)]);
    const body = [Buffer.from(JSON.stringify({ name: "Twin", scope: "read" }))];
    for (const key of ["one", "two", "three"]) {
      const replies = await Promise.all(
        [...servers, ...servers].map(({ url }) =>
          post(`${url}/api/v1/projects/${project}/tokens`, body, { "idempotency-key": key }),
        ),
      );
      for (const reply of replies) expect(reply).toMatchObject({ status: 201, token: replies[0].token });
    }
    expect(await db().token.count({ where: { projectId, name: "Twin" } })).toBe(3);
  },
  PATIENCE_MS,
);
