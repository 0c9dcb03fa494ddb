import { DATABASE_AWAY } from "@/lib/domain/outage";
import { unwrap } from "@/lib/domain/refusal";
import { REFUSALS } from "@/lib/domain/refusal-statuses";
import type { Caller } from "@/lib/operations/authorize";
import { readLedgerHead } from "@/lib/operations/ledger/read-ledger-head";
import { accessSeen, subscribe } from "./project-feed";

const HEADERS = {
  "content-type": "text/event-stream",
  // Compression and proxies would hold events back.
  "cache-control": "no-store, no-transform",
  "x-accel-buffering": "no",
};

/** A reader who falls this far behind is sent nothing more until they catch up, and then only the newest number. */
const MOST_UNREAD = 32;

/** The project's newest sequence number, now and whenever it rises. It outlasts an outage, and ends with the caller's access. */
export async function streamEvents(caller: Caller, project: string, lastEventId: string | null): Promise<Response> {
  const access = accessSeen(project);
  const { projectId, sequence: first } = unwrap(await readLedgerHead(caller, { project }));
  let sent = lastEventId;
  let away = false;
  let unsubscribe = () => {};
  let sendHeld = () => {};

  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      const send = (text: string) => controller.enqueue(Buffer.from(text));
      const sendEvent = (name: string, data = {}) => send(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
      const isBehind = () => (controller.desiredSize ?? 0) < -MOST_UNREAD;

      function tell(sequence: number, progressing: string[]) {
        sendHeld = isBehind() ? () => tell(sequence, []) : () => {};
        if (isBehind()) return;
        const id = String(sequence);
        send(id === sent ? ":\n\n" : `id: ${id}\ndata: {"sequence":${id}}\n\n`);
        sent = id;
        away = false;
        for (const heist of progressing) sendEvent("progress", { heist });
      }

      tell(first, []);
      unsubscribe = subscribe({ projectId, slug: project }, access, {
        async check() {
          const head = await readLedgerHead(caller, { project });
          return head.ok ? null : head.refusal;
        },
        tell,
        tellOutage() {
          if (isBehind()) return;
          if (away) send(":\n\n");
          else sendEvent(DATABASE_AWAY);
          away = true;
        },
        end(refusal) {
          if (refusal && REFUSALS[refusal.code] === 401) sendEvent("signed-out");
          unsubscribe();
          controller.close();
        },
      });
    },
    pull: () => sendHeld(),
    cancel: () => unsubscribe(),
  });
  return new Response(stream, { headers: HEADERS });
}
