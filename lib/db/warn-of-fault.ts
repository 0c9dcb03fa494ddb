import { log } from "@/lib/log";
import { singleton } from "@/lib/singleton";

const QUIET_MS = 10_000;

/** In an outage every connection and every poll fails, many times a second. The log gets each sentence now and then. */
export function warnOfFault(err: unknown, sentence: string): void {
  const said = singleton("db-faults", () => new Map<string, { at: number; since: number }>());
  const last = said.get(sentence);
  if (last && performance.now() - last.at < QUIET_MS) {
    last.since++;
    return;
  }
  said.set(sentence, { at: performance.now(), since: 0 });
  // pg hangs the whole client on a pool's error.
  if (err instanceof Error) Reflect.deleteProperty(err, "client");
  log.warn({ err, notLogged: last?.since }, sentence);
}
