import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import type { Caller } from "@/lib/operations/authorize";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { type Follower, streamFault } from "./follower";
import { comesTrue } from "./until";

/** A feed also reads the ledger every 20 s unasked. By that alone, so many writes in turn would take 100 s. */
const WRITES = 6;
const WITHIN_MS = 60_000;

/**
 * Writes from this process, each time waiting until every stream has been told, which only a notification does in time.
 * Nothing else may be writing. Gives what is wrong with the streams, over all that they were ever sent.
 */
export async function liveStreamFault(
  { project, projectId, owner }: { project: string; projectId: string; owner: Caller },
  streams: Follower[],
): Promise<string | null> {
  async function writeAndHear(): Promise<string | undefined> {
    unwrap(await createHeist(owner, { project, objective: "Be heard at once", adopt: true }));
    const { sequence } = await db().ledgerHead.findUniqueOrThrow({ where: { projectId } });
    await comesTrue(() => streams.every(({ sequences }) => sequences.at(-1) === sequence));
    return streams.flatMap(({ sequences }) => streamFault(sequences, sequence) ?? [])[0];
  }
  const connections = () => streams.reduce((sum, stream) => sum + stream.connections(), 0);

  // The first is not timed, since a feed reads by itself after an outage, and when a stream joins.
  let fault = await writeAndHear();
  const [began, connected] = [Date.now(), connections()];
  for (let done = 1; !fault && done <= WRITES; done++) {
    fault = await writeAndHear();
    if (Date.now() - began > WITHIN_MS) fault ??= `${done} writes in turn took over ${WITHIN_MS / 1000} s to be told`;
    if (connections() !== connected) fault ??= "it broke off with no fault";
  }
  return fault ?? null;
}
