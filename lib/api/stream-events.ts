import { followLedger } from "@/lib/db/follow-ledger";
import { REFUSALS, unwrap } from "@/lib/domain/refusal";
import { log } from "@/lib/log";
import type { Caller } from "@/lib/operations/authorize";
import { readLedgerHead } from "@/lib/operations/ledger/read-ledger-head";

const KEEP_ALIVE_MS = 20_000;
const HEADERS = {
  "content-type": "text/event-stream",
  // Compression and proxies would hold events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/** The project's newest sequence number, now and whenever it rises. Access is checked anew for every event. */
export async function streamEvents(caller: Caller, project: string, lastEventId: string | null): Promise<Response> {
  const { projectId } = unwrap(await readLedgerHead(caller, { project }));
  let sent = lastEventId;
  let stop = () => {};
  const progressing = new Set<string>();

  const stream = new ReadableStream<string>({
    start(controller) {
      let state: "idle" | "reading" | "stale" | "stopped" = "idle";
      const end = () => {
        if (state !== "stopped") controller.close();
        stop();
      };

      async function sendHead() {
        const head = await readLedgerHead(caller, { project });
        const signedOut = !head.ok && REFUSALS[head.refusal.code] === 401;
        if (signedOut && state !== "stopped") controller.enqueue("event: signed-out\ndata: {}\n\n");
        if (!head.ok || state === "stopped") return end();
        const id = String(head.value.sequence);
        controller.enqueue(id === sent ? ":\n\n" : `id: ${id}\ndata: {"sequence":${id}}\n\n`);
        sent = id;
        for (const heist of progressing) controller.enqueue(`event: progress\ndata: ${JSON.stringify({ heist })}\n\n`);
        progressing.clear();
        const again = state === "stale";
        state = "idle";
        if (again) wake();
      }

      // A burst of entries costs two reads, however long it is.
      function wake(progressIn?: string) {
        if (progressIn) progressing.add(progressIn);
        if (state === "reading") state = "stale";
        if (state !== "idle") return;
        state = "reading";
        sendHead().catch((err) => {
          log.warn({ err }, "an event stream broke off");
          end();
        });
      }

      const unfollow = followLedger(projectId, wake);
      const keepAlive = setInterval(wake, KEEP_ALIVE_MS);
      stop = () => {
        state = "stopped";
        unfollow();
        clearInterval(keepAlive);
      };
      wake();
    },
    cancel: () => stop(),
  });
  return new Response(stream.pipeThrough(new TextEncoderStream()), { headers: HEADERS });
}
