import { setTimeout as sleep } from "node:timers/promises";
import { type Follower, follower, streamFault } from "../crowd/follower";
import { comesTrue } from "../crowd/until";
import type { Don } from "./answer-at-once";

const MOVE_EVERY_MS = 50;

/** The open streams, shared out among the Dons and the two web processes. */
export function audience(project: string, dons: Don[]) {
  const seats: { stream: Follower; urls: string[] }[] = [];
  let broken = 0;

  function connect({ stream, urls }: (typeof seats)[number]): Promise<void> {
    return new Promise((opened, failed) => {
      void stream.follow(String(urls.reverse()[0]), opened).then((closed) => {
        if (!closed) broken++;
        failed(new Error("A stream was refused."));
      });
    });
  }

  return {
    /** The new ones open in waves, of one for each Don. */
    async growTo(count: number) {
      while (seats.length < count) {
        const added = dons
          .slice(0, count - seats.length)
          .map(({ visitor, home, other }) => ({ stream: follower(project, visitor.cookie), urls: [home, other] }));
        seats.push(...added);
        await Promise.all(added.map(connect));
      }
    },
    /** One in twenty hangs up, and resumes on the other process. */
    moveSome: () =>
      Promise.all(
        seats
          .filter((_, index) => index % 20 === 0)
          .map(async (seat, index) => {
            await sleep(index * MOVE_EVERY_MS);
            seat.stream.close();
            await connect(seat);
          }),
      ),
    async mustReach(head: number) {
      await comesTrue(() => broken > 0 || seats.every(({ stream }) => stream.sequences.at(-1) === head));
      if (broken > 0) throw new Error(`${broken} streams broke off.`);
      const [fault] = seats.flatMap(({ stream }) => streamFault(stream.sequences, head) ?? []);
      if (fault) throw new Error(`A stream is wrong: ${fault}.`);
    },
    all: () => seats.map(({ stream }) => stream),
    events: () => seats.reduce((sum, { stream }) => sum + stream.sequences.length, 0),
    close() {
      for (const { stream } of seats) stream.close();
    },
  };
}
