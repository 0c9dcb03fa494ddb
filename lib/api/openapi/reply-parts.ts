import { z } from "zod";
import { SIDES } from "@/lib/domain/features/feature";
import { SOURCES } from "@/lib/domain/findings/finding";
import { GateNumber } from "@/lib/domain/findings/finding-input";
import { PHASES } from "@/lib/domain/heists/heist-state";
import { SCAN_SCOPES } from "@/lib/domain/scans/report";
import { SEVERITIES } from "@/lib/domain/severity";
import { TOLERANCE_STATUSES } from "@/lib/domain/tolerance/register";

const [text, count, flag, moment] = [z.string(), z.int(), z.boolean(), z.date()];
const Person = z.object({ id: text, name: text });
const ReturnTo = z.object({ feature: text, gate: GateNumber });
const Severity = z.enum(SEVERITIES);

export const ErrorReply = z.object({
  error: z.object({
    code: text.describe("It never changes."),
    message: text.describe("In the language of `Accept-Language`."),
    field: text.optional().describe("The path of the input at fault."),
    problems: z.array(z.object({ code: text, path: text, message: text })).optional(),
  }),
});

const Signature = z.object({
  kind: z.enum(["person", "token", "agent"]),
  id: text,
  name: text,
  personId: text.nullable(),
});
const Decider = z.object({ name: text, email: text });

export const Heist = z.object({
  id: text,
  slug: text,
  title: text,
  objective: text,
  phase: z.enum(PHASES),
  status: z.enum(["active", "tabled", "abandoned", "closed"]),
  don: Person,
  createdAt: moment,
});

export const Question = z.object({
  id: text,
  prompt: text,
  options: z.array(z.object({ id: text, label: text, description: text })),
  audience: text.describe("`don` or `auditors`."),
  yours: flag,
});

export const Run = z.object({
  id: text,
  role: text.describe("Such as `proposer`, `devils-advocate` or `synthesizer`."),
  status: text.describe("A run ends `accepted`, `failed` or `cancelled`."),
  seat: text.nullable(),
  model: text.nullable(),
});

export const Feature = z.object({
  slug: text,
  title: text,
  side: z.enum(SIDES),
  criteria: z.array(text),
  declares: z.array(text),
});

export const Gate = z.object({
  number: GateNumber,
  state: z.enum(["returned", "not-applicable", "waiting", "passed", "checking", "open"]),
});

export const Finding = z.object({
  id: text,
  key: text,
  title: text,
  severity: Severity,
  status: z.enum(["open", "fix-claimed", "resolved", "refuted"]),
  returnTo: ReturnTo,
  location: text.nullable(),
  source: z.enum(SOURCES),
  assignee: Person.nullable(),
  tolerance: z.object({ decidedBy: Decider, expiresOn: z.iso.date() }).nullable().describe("The one in force."),
  createdAt: moment,
});

export const Note = z.object({
  id: text,
  title: text,
  text,
  feature: text.nullable(),
  filedBy: Signature,
  createdAt: moment,
});

export const Tolerance = z.object({
  id: text,
  status: z.enum(TOLERANCE_STATUSES),
  finding: Finding.pick({ id: true, key: true, title: true, severity: true, returnTo: true }),
  decidedBy: Decider,
  at: moment,
  reason: text,
  control: text.nullable(),
  expiresOn: z.iso.date(),
  selfChecked: flag,
});

export const Scan = z.object({
  id: text,
  feature: text,
  source: text,
  branch: text.nullable(),
  commit: text.nullable(),
  scope: z.enum(SCAN_SCOPES),
  complete: flag,
  digest: text.describe("The file's SHA-256."),
  by: Signature,
  at: moment,
});

export const Acceptance = z.object({
  id: text,
  number: count,
  heist: text,
  feature: text.nullable().describe("Null for a sweep."),
  verdict: z.enum(["passed", "failed", "lacked-environment", "incomplete"]).nullable().describe("Null while it runs."),
  startedAt: moment,
});

export const Audit = z.object({
  number: count,
  follows: count.nullable(),
  verdict: text.nullable(),
  openedBy: Signature,
  openedAt: moment,
  closedAt: moment.nullable(),
});

export const LedgerEntry = z.object({
  sequence: count,
  at: moment,
  kind: text,
  by: Signature,
  sentence: text,
  details: z.array(text),
  hash: text,
});

export const Account = Person.extend({ email: text, admin: flag, disabledAt: moment.nullable() });
