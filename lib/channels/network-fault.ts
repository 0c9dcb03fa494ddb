import type { Fault } from "@/lib/domain/notifications/notice";

/** Only the error's code is kept, since its message may hold the address. */
export function networkFault(error: unknown, signal: AbortSignal): Fault {
  const code = String((error as NodeJS.ErrnoException).code ?? "");
  if (signal.aborted || code === "ETIMEDOUT") return { cause: "timed-out", detail: null };
  const detail = code || null;
  if (/^(ENOTFOUND|EAI_)/.test(code)) return { cause: "host-unknown", detail };
  return { cause: /CERT|SSL|TLS|^EPROTO$|^UNABLE_TO/.test(code) ? "tls-failed" : "unreachable", detail };
}
