import { DATABASE_AWAY, isMarkedOutage } from "@/lib/domain/outage";
import { retrying } from "@/lib/retrying";

// Prisma's adapter names some causes, passes Postgres's own codes on, and leaves pg's errors as bare sentences.
const KINDS = ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout", "TooManyConnections"];
const SQL_STATES = /^(08\d{3}|57P0[1235]|53300)$/;
const SOCKET_CODES = /^(EPIPE|ECONN\w+|E(HOST|NET)UNREACH|EAI_AGAIN)$/;
const SENTENCES =
  /^(Connection terminated|Client has encountered a connection error|timeout (expired|exceeded when trying to connect))/;

function shows(fault: unknown, depth: number): boolean {
  if (typeof fault !== "object" || fault === null || depth > 6) return false;
  const { kind, code, originalCode, clientVersion, ...inner } = fault as Record<string, unknown>;
  return (
    KINDS.includes(String(kind)) ||
    SQL_STATES.test(String(originalCode ?? code)) ||
    // Only Prisma's: any other socket may be a client's or a provider's.
    (clientVersion !== undefined && SOCKET_CODES.test(String(code))) ||
    (fault instanceof Error && SENTENCES.test(fault.message)) ||
    (fault instanceof Error && code === "P2028" && fault.message.includes("Unable to start a transaction")) ||
    [Reflect.get(fault, "cause"), inner.meta, inner.driverAdapterError, inner.err].some((one) => shows(one, depth + 1))
  );
}

/** Whether the database could not be reached, hung up or had no connection to spare, so that trying again may work. */
export const isOutage = (error: unknown): boolean => isMarkedOutage(error) || shows(error, 0);

/** For a `catch`. Of an error in a render or an action, Next tells the browser nothing but the digest. */
export function markOutage(cause: unknown): never {
  if (isMarkedOutage(cause) || !isOutage(cause)) throw cause;
  throw Object.assign(new Error("The database does not answer.", { cause }), { digest: DATABASE_AWAY });
}

/** Tries again for as long as ten minutes of outage. A try that failed may have committed, so `work` must bear that. */
export function outlastOutage<T>(work: (again: boolean) => Promise<T>): Promise<T> {
  return retrying(work, { when: isOutage, tries: 600, pauseMs: 1000 });
}
