import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { createTransport } from "nodemailer";
import { oneLine } from "@/lib/domain/notifications/inert-text";
import type { Fault, MailSecurity } from "@/lib/domain/notifications/notice";
import type { Letter } from "./letter";
import { mailBody } from "./mail-body";
import { networkFault } from "./network-fault";

const LIMIT_MS = 30_000;
const MOST_REPLY_CHARACTERS = 300;

export interface MailAccount {
  host: string;
  port: number;
  security: MailSecurity;
  login: { user: string; pass: string } | null;
  sender: string;
}

type SmtpError = { code?: string; message: string; reason?: string; response?: string; responseCode?: number };

function smtpFault(error: SmtpError, { login }: MailAccount, signal: AbortSignal): Fault {
  const { code, message, reason, response, responseCode } = error;
  // A reply to a login may repeat what was sent.
  if (code === "EAUTH") return { cause: "login-refused", detail: responseCode ? String(responseCode) : null };
  const masked = (text: string) => oneLine(login ? text.replaceAll(login.pass, "…") : text, MOST_REPLY_CHARACTERS);
  const isTls = code === "ETLS" || (code === "ESOCKET" && /certificate|SSL|TLS/.test(message));
  // OpenSSL's message buries its reason among thread numbers and source lines.
  if (isTls && !signal.aborted) return { cause: "tls-failed", detail: masked(reason ?? message) };
  if (!response || !responseCode) return networkFault(error, signal);
  return { cause: responseCode >= 500 ? "mail-refused" : "mail-deferred", detail: masked(response) };
}

/** Null once the mail server has accepted it. */
export async function sendMail(
  account: MailAccount,
  to: string,
  letter: Letter,
  signal = AbortSignal.timeout(LIMIT_MS),
): Promise<Fault | null> {
  const { host, port, security, login, sender } = account;
  // The socket is ours, since nodemailer limits each silence but not the whole exchange.
  const connection: Socket = connect({ host, port, signal }).on("error", () => {});
  try {
    await once(connection, "connect");
    await createTransport({
      ...{ host, port, connection, auth: login ?? undefined },
      secure: security === "tls",
      requireTLS: security === "starttls",
      ignoreTLS: security === "none",
    }).sendMail({
      ...mailBody(letter),
      from: { name: "Sekisho", address: sender },
      to: { name: "", address: to },
      messageId: `<${letter.id}@${sender.split("@").at(-1)}>`,
      headers: { "Auto-Submitted": "auto-generated", "Content-Language": letter.language },
    });
    return null;
  } catch (error) {
    return smtpFault(error as SmtpError, account, signal);
  } finally {
    connection.destroy();
  }
}
