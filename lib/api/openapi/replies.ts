import { z } from "zod";
import { ROLES, SCOPES } from "@/lib/domain/access";
import { listAcceptances, viewAcceptance } from "@/lib/operations/acceptance/list-acceptances";
import { readAcceptance, readHeistAcceptance } from "@/lib/operations/acceptance/read-acceptance";
import { startAcceptance, startSweep } from "@/lib/operations/acceptance/start-acceptance";
import { listAccounts } from "@/lib/operations/admin/list-accounts";
import { listAudits } from "@/lib/operations/audit/read-audit";
import { readBoard } from "@/lib/operations/board/read-board";
import { addFeature } from "@/lib/operations/features/add-feature";
import { editFeature } from "@/lib/operations/features/edit-feature";
import { listFeatures } from "@/lib/operations/features/list-features";
import { fileFinding } from "@/lib/operations/findings/file-finding";
import { listFindings } from "@/lib/operations/findings/list-findings";
import { readFinding } from "@/lib/operations/findings/read-finding";
import { giveVerdict } from "@/lib/operations/gates/give-verdict";
import { readFeature } from "@/lib/operations/gates/read-feature";
import { submitGates } from "@/lib/operations/gates/submit-gates";
import { createHeist } from "@/lib/operations/heists/create-heist";
import { listHeists } from "@/lib/operations/heists/list-heists";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { readHistory } from "@/lib/operations/ledger/read-history";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { listNotes } from "@/lib/operations/notes/list-notes";
import type { Operation } from "@/lib/operations/operation";
import { addMember } from "@/lib/operations/projects/add-member";
import { createProject } from "@/lib/operations/projects/create-project";
import { createToken } from "@/lib/operations/projects/create-token";
import { answerQuestion } from "@/lib/operations/questions/answer-question";
import { readQuestion } from "@/lib/operations/questions/read-question";
import { readRegister } from "@/lib/operations/register/read-register";
import { listRuns, readRun } from "@/lib/operations/runs/read-run";
import { importBaseline, importScan } from "@/lib/operations/scans/import-scan";
import { listScans } from "@/lib/operations/scans/list-scans";
import { tolerateFinding } from "@/lib/operations/tolerance/tolerate-finding";
import * as parts from "./reply-parts";

type Frozen<T> = T extends Date ? T : { readonly [Key in keyof T]: Frozen<T[Key]> };

/** It compiles only while each operation's value has all that the schema promises. */
function reply<S extends z.ZodType>(schema: S, ...operations: Operation<never, Frozen<z.output<NoInfer<S>>>>[]) {
  return operations.map((operation): [unknown, z.ZodType] => [operation, schema]);
}

const [text, count, flag] = [z.string(), z.int(), z.boolean()];
const { object, array } = z;
const Page = object({
  nextCursor: text.nullable().describe("Send it as `cursor` for the next page. Null at the end."),
});
const Counted = Page.extend({ count: count.describe("Of all that the filter selects.") });

const REPLIES = new Map(
  [
    reply(object({ id: text, slug: text }), createProject),
    reply(object({ userId: text, name: text, email: text, roles: array(z.enum(ROLES)) }), addMember),
    reply(object({ id: text, name: text, scope: z.enum(SCOPES), token: text.describe("Shown once.") }), createToken),
    reply(Page.extend({ accounts: array(parts.Account) }), listAccounts),

    reply(object({ id: text, slug: text, title: text }), createHeist),
    reply(
      parts.Heist.extend({
        runs: array(parts.Run),
        conclusions: z.custom<object>().meta({ type: "object" }).nullable(),
      }),
      readHeist,
    ),
    reply(Page.extend({ heists: array(parts.Heist) }), listHeists),
    reply(object({ question: parts.Question.nullable() }), readQuestion),
    reply(object({ questionId: text }), answerQuestion),
    reply(parts.Run, readRun),
    reply(Page.extend({ runs: array(parts.Run) }), listRuns),

    reply(object({ slug: text }), addFeature),
    reply(object({ slug: text, reopened: z.boolean() }), editFeature),
    reply(parts.Feature.extend({ specificationDigest: text, gates: array(parts.Gate) }), readFeature),
    reply(
      Page.extend({
        features: array(
          parts.Feature.extend({ heist: text, branch: text.nullable(), blocking: count, tolerated: count }),
        ),
      }),
      listFeatures,
    ),
    reply(object({ submissions: array(object({ id: text, gate: count })) }), submitGates),
    reply(object({ met: flag }), giveVerdict),
    reply(Page.extend({ audits: array(parts.Audit) }), listAudits),

    reply(object({ id: text, key: text }), fileFinding),
    reply(parts.Finding.extend({ evidence: text }), readFinding),
    reply(Counted.extend({ findings: array(parts.Finding) }), listFindings),
    reply(Counted.extend({ notes: array(parts.Note) }), listNotes),
    reply(
      object({
        groups: array(object({ gate: count, open: count.describe("It leaves out the tolerated."), tolerated: count })),
      }),
      readBoard,
    ),
    reply(
      object({ id: text, created: count, unchanged: count, resolved: count, reopened: count, complete: flag }),
      importScan,
      importBaseline,
    ),
    reply(Page.extend({ scans: array(parts.Scan) }), listScans),
    reply(object({ id: text, decidedBy: object({ name: text.nullable() }) }), tolerateFinding),
    reply(Counted.extend({ tolerances: array(parts.Tolerance) }), readRegister),

    reply(object({ id: text, number: count }), startSweep, startAcceptance),
    reply(parts.Acceptance, readAcceptance, readHeistAcceptance),
    reply(Page.extend({ runs: array(parts.Acceptance) }), listAcceptances, viewAcceptance),
    reply(Page.extend({ entries: array(parts.LedgerEntry) }), readHistory),
    reply(object({ intact: flag, entries: count, head: text }), verifyLedger),
  ].flat(),
);

export const replyOf = (operation: Operation<never, unknown>) => REPLIES.get(operation);
