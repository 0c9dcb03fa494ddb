import type { Problem } from "./problem";

/** Every expected refusal and its HTTP status. `refusals.json` words each code in both languages. */
export const REFUSALS = {
  // Callers
  unauthenticated: 401,
  "wrong-origin": 403,
  "needs-role": 403,
  "needs-scope": 403,
  "needs-person": 403,
  "needs-admin": 403,
  "not-found": 404,
  "wrong-method": 405,
  "database-away": 503,

  // People and projects
  "slug-taken": 409,
  "wrong-credentials": 401,
  "account-disabled": 403,
  "too-many-guesses": 429,
  "wrong-password": 403,
  "sso-failed": 409,
  "sso-declined": 403,
  "sso-has-account": 409,
  "sso-unverified": 403,
  "sso-already-linked": 409,
  "sso-taken": 409,
  "sso-not-linked": 403,
  "sso-bad-endpoint": 409,
  "sso-wrong-issuer": 409,
  "sso-unreachable": 409,
  "sso-off": 404,
  "too-many-model-calls": 429,
  "not-a-moment": 422,
  "not-in-future": 422,
  "token-expired": 401,
  "own-reset": 409,
  "email-taken": 409,
  "setup-link-dead": 404,
  "last-admin": 409,
  "no-such-account": 404,
  "already-member": 409,
  "last-owner": 409,
  "still-the-don": 409,
  "invitation-dead": 409,
  "invitation-for-another": 403,
  "ci-token-scope": 422,
  "not-a-time-zone": 422,

  // Repositories
  "not-a-location": 422,
  "secret-in-location": 422,
  "no-such-folder": 422,
  "folder-unreadable": 422,
  "folder-not-allowed": 403,
  "address-not-allowed": 403,
  "not-a-repository": 422,
  "empty-repository": 422,
  "unknown-branch": 422,
  "bad-credentials": 422,
  "needs-deploy-key": 422,
  "not-a-deploy-key": 422,
  "not-a-token": 422,
  "token-unencrypted": 422,
  "credential-unreadable": 409,
  "host-key-changed": 409,
  "repository-unreachable": 422,
  "fetch-timed-out": 422,
  "git-missing": 409,
  "repository-name-taken": 409,
  "no-such-file": 404,
  "snapshot-lost": 409,

  // Clearance
  "findings-or-through": 422,
  "commit-not-asked": 422,
  "not-a-commit": 422,
  "branch-has-no-feature": 404,
  "branch-has-features": 409,
  "commit-not-fetched": 409,
  "not-branch-head": 409,
  "fork-unknown": 409,

  // Audits
  "unknown-base": 422,
  "bad-skill": 422,
  "audit-closed": 409,
  "audit-outdated": 409,
  "not-in-audit": 422,
  "given-twice": 422,
  "findings-mismatch": 422,
  misquoted: 422,

  // Input
  "body-too-large": 413,
  "too-large": 413,
  "too-many-bytes": 413,
  "not-json": 422,
  required: 422,
  "wrong-type": 422,
  "not-one-of": 422,
  "too-long": 422,
  "too-short": 422,
  "too-many": 422,
  "too-few": 422,
  "above-limit": 422,
  "below-limit": 422,
  "not-a-slug": 422,
  "not-an-email": 422,
  "not-a-date": 422,
  "not-a-hash": 422,
  "dates-reversed": 422,
  "not-a-cursor": 422,
  "not-an-idempotency-key": 422,
  "key-reused": 422,
  "reply-lost": 409,
  "body-too-deep": 422,
  "body-too-dense": 413,
  "form-too-large": 413,
  "not-text": 422,
  invalid: 422,

  // Models and seats
  "no-such-model": 404,
  "not-a-model-address": 422,
  "not-a-key": 422,
  "no-key-offered": 422,
  "key-for-another-address": 422,
  "cannot-sit": 422,
  "don-in-seat": 409,
  "both-seats": 409,
  "wrote-the-work": 403,
  "needs-seat-token": 403,
  "needs-token": 403,
  "one-question": 422,
  "bad-options": 422,
  "too-many-questions": 409,
  "explain-later": 409,
  "which-heist": 422,
  "no-such-tool": 404,
  "foreign-origin": 403,
  "unknown-snapshot": 422,
  "stale-snapshot": 409,
  "not-for-an-agent": 409,
  "already-claimed": 409,
  "not-the-holder": 403,
  "seat-unfit": 409,
  "already-at-work": 409,
  "not-the-sender": 403,
  "no-snapshot": 409,
  "claim-ended": 409,
  "already-accepted": 409,
  "run-lacks-repository": 409,
  "result-being-checked": 409,
  "sent-back": 422,
  "broke-rules": 422,

  // Findings and tolerances
  "needs-return-gate": 422,
  "no-such-feature": 422,
  "slug-reserved": 422,
  "finding-closed": 409,
  "finding-already-open": 409,
  "fix-already-claimed": 409,
  "no-fix-claimed": 409,
  "own-fix": 403,
  "own-scope": 403,
  "own-request": 403,
  "own-proposal": 403,
  "awaits-second": 409,
  "no-second-awaited": 409,
  "critical-takes-two": 422,
  "already-requested": 409,
  "not-requested": 409,
  "not-your-request": 403,
  "already-tolerated": 409,
  "renewal-not-later": 409,
  "severity-changed": 409,
  "cited-code-changed": 409,
  "tolerance-ended": 409,
  "not-tolerated": 409,
  "nothing-amended": 422,
  "decision-needs-reason": 422,
  "expiry-past": 422,
  "expiry-too-far": 422,

  // Commands
  "nothing-to-try": 409,
  "report-not-xml": 422,
  "report-doctype": 422,
  "not-junit": 422,
  "not-loopback": 422,
  "not-an-inner-path": 422,
  "not-a-page-path": 422,
  "not-a-variable": 422,
  "name-repeated": 422,
  "environment-needs-up": 422,
  "environment-undriven": 422,
  "environment-needs-address": 422,
  "not-attached": 422,

  // Scans
  "report-too-large": 413,
  "too-many-results": 413,
  "report-too-deep": 422,
  "report-too-dense": 413,
  "report-not-json": 422,
  "not-sarif": 422,
  "sarif-version": 422,
  "not-default-branch": 422,
  "baseline-is-imported": 422,
  "not-a-path-rule": 422,
  "cannot-be-assigned": 422,

  // Imports
  "not-a-hora-record": 422,
  "nothing-to-import": 422,
  "import-source": 422,
  "import-too-large": 413,
  "import-changed": 409,

  // Gates
  "own-work": 403,
  "gate-needs-owner": 403,
  "gate-needs-engineer": 403,
  "gate-needs-audit": 409,
  "no-verifier": 409,
  "not-the-verifiers": 409,
  "verifier-needs-code": 409,
  "gate-needs-acceptance": 409,
  "gate-waiting": 409,
  "gate-returned": 409,
  "gate-passed": 409,
  "gate-not-applicable": 409,
  "gate-not-submitted": 409,
  "gate-not-marked": 409,
  "gate-never-skipped": 409,
  "gate-guards-code": 409,
  "stale-submission": 409,
  "feature-removed": 409,
  "return-gate-later": 422,
  "not-met-is-one-gate": 422,

  // The implementer and the digester
  "not-a-code-gate": 409,
  "not-a-code-finding": 409,
  "nothing-to-edit": 409,
  "no-implementer": 409,
  "implementer-at-work": 409,
  "returns-capped": 409,
  "returns-left": 409,
  "change-empty": 404,
  "change-taken": 409,
  "change-clashes": 409,
  "change-not-waiting": 409,
  "change-judged": 409,
  "change-not-taken": 409,
  "convention-source": 422,
  "convention-missing": 422,
  "convention-unreadable": 422,
  "convention-listed": 409,
  "too-many-conventions": 409,
  "no-heist-to-pay": 409,

  // Acceptance
  "acceptance-open": 409,
  "acceptance-ended": 409,
  "needs-reaudit": 409,
  "cannot-run-here": 409,
  "no-way-round": 409,
  "reported-uncommitted": 409,
  "step-not-handed-in": 409,
  "step-not-due": 409,
  "needs-check-token": 403,
  "needs-junit": 422,
  "other-commit": 409,
  "already-reported": 409,
  "not-in-step": 422,
  "commands-changed": 409,
  "heist-not-done": 409,

  // Notifications
  "not-a-webhook-address": 422,
  "webhook-private": 422,
  "webhook-reserved": 422,
  "webhook-unencrypted": 422,
  "too-many-webhooks": 409,
  "not-a-host": 422,
  "password-unencrypted": 422,
  "password-for-another-server": 422,
  "no-mail-server": 409,
  "nothing-to-retry": 409,

  // Contracts
  "no-contract": 404,
  "no-such-version": 404,
  "stale-contract": 409,
  "drafter-at-work": 409,
  "contract-unchanged": 409,
  "no-amendment": 409,

  // Heists and questions
  "not-the-don": 403,
  "stale-question": 409,
  "step-ended": 409,
  "heist-not-active": 409,
  "heist-not-tabled": 409,
  "cannot-restate": 409,
  "idea-step-over": 409,
  "run-not-live": 409,
  "run-not-stalled": 409,
  "not-a-judgement": 409,
  "don-not-owner": 409,
  "no-conclusions": 404,
  "empty-answer": 422,
  "not-a-colleague": 422,
  "advice-not-asked": 403,
  "unknown-option": 422,
  "option-needs-words": 422,
  "option-required": 422,
  "unknown-with-option": 422,
  "adopt-with-dossier": 422,
  "file-unreadable": 422,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

export interface Refusal {
  code: RefusalCode;
  /** What the sentence is filled with. `field` is the path of the input at fault. */
  values: Record<string, string | number>;
  /** The rules that a seat's output broke. */
  problems?: Problem[];
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

function raise(refusal: Refusal): never {
  throw Object.assign(new Error(`refused: ${refusal.code}`), { refusal });
}

/** Ends the operation and rolls its transaction back. The caller gets the refusal as a value. */
export function refuse(code: RefusalCode, values: Refusal["values"] = {}): never {
  return raise({ code, values });
}

export function refuseOutput(code: "sent-back" | "broke-rules", problems: Problem[]): never {
  return raise({ code, values: {}, problems });
}

/** Told by its shape, since a process may hold several copies of this module. */
export function refusalIn(error: unknown): Refusal | null {
  return error instanceof Error && "refusal" in error ? (error.refusal as Refusal) : null;
}

export async function resultOf<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal) return { ok: false, refusal };
    throw error;
  }
}

/** For an operation that is made of others: the first refusal becomes its own. */
export function unwrap<T>(result: Result<T>): T {
  return result.ok ? result.value : raise(result.refusal);
}
