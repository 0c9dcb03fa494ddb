import type { Severity } from "../severity";

export const NOTICE_KINDS = ["question", "return", "tolerance-request", "tolerance-expiry", "verdict"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const WEBHOOK_FORMATS = ["slack", "json"] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const MAIL_SECURITIES = ["starttls", "tls", "none"] as const;
export type MailSecurity = (typeof MAIL_SECURITIES)[number];

/** How many findings a message names. It counts the rest. */
export const MOST_NAMED = 5;

export interface NamedFinding {
  key: string;
  title: string;
  severity: Severity;
  returnTo: { feature: string; gate: number };
}

/**
 * What a notification says, in no language but for a question's own words. `path` is the page to open.
 * A null `question` means that an agent has stopped.
 */
export type Facts = { path: string } & (
  | { kind: "question"; question: { id: string; prompt: string } | null; don: string; advice?: true }
  | { kind: "return" | "tolerance-request"; count: number; findings: NamedFinding[] }
  | { kind: "tolerance-expiry"; count: number; findings: NamedFinding[]; expiresOn: string }
  | { kind: "verdict"; run: { id: string; number: number; feature: string | null }; verdict: string }
  | { kind: "test" }
);

type Place = { project: { slug: string; name: string } | null; heist: { slug: string; title: string } | null };

export type Notice = Facts & Place;

/** A notice in one language. Every part is plain text on one line. */
export interface Wording {
  title: string;
  place: string;
  lines: string[];
  action: string;
}

/** Why a message did not arrive. */
export type Cause =
  | "address-private"
  | "address-reserved"
  | "address-unencrypted"
  | "secret-unreadable"
  | "host-unknown"
  | "unreachable"
  | "timed-out"
  | "tls-failed"
  | "redirected"
  | "http-error"
  | "login-refused"
  | "mail-deferred"
  | "mail-refused"
  | "unexpected";

/** `detail` is a status, an error's code or a mail server's reply. It holds no secret. */
export type Fault = { cause: Cause; detail: string | null };

export interface FailedNotification extends Fault {
  id: string;
  kind: NoticeKind;
  channel: "mail" | "webhook";
  /** The name of the person or the webhook. */
  to: string;
  attempts: number;
  createdAt: Date;
  /** Null once it is given up. */
  nextAttemptAt: Date | null;
}
