import { db, type Tx } from "@/lib/db/client";
import { maskedJson } from "@/lib/domain/audit/mask";
import { findingKey } from "@/lib/domain/findings/finding";
import { refuse } from "@/lib/domain/refusal";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import type { Errand } from "@/lib/domain/runs/errand";
import type { CheckOf } from "@/lib/domain/verifier/check";
import { fixProblems } from "@/lib/domain/verifier/judge-gates";
import { FixesOutput } from "@/lib/domain/verifier/outputs";
import { translator } from "@/lib/i18n/translator";
import { actingFor } from "../errands/acting-for";
import type { Desk } from "../errands/desk";
import { findingLines } from "../findings/finding-lines";
import { recordJudgement } from "../findings/judge-finding";
import { equipWithCode, readerOf } from "./code-brief";
import { quotationProblems, quotedAt, quotedLine, seatNote } from "./evidence";
import { claimedFixes } from "./plan-check";
import { checkIfWanted } from "./start-check";

/** The fixes that it was sent for. It refuses if one has been judged or claimed anew since. */
async function fixesOf(tx: Tx, { featureId, subject: { gates, causes } }: Errand<CheckOf<"fixes">>) {
  const [gate = 0] = gates;
  const fixes = (await claimedFixes({ tx }, featureId ?? "", gate)).filter(({ claim }) => causes.includes(claim.id));
  if (fixes.length < causes.length) refuse("stale-submission", { gate });
  return fixes.map((fix) => ({ ...fix, key: findingKey(fix.number) }));
}

/** Claimed fixes at one gate. Doubt opens the finding again. */
export const fixesDesk: Desk<CheckOf<"fixes">, FixesOutput> = {
  schema: () => FixesOutput,

  async equip(errand) {
    const { findingIds } = errand.subject;
    const fixes = await fixesOf(db(), errand);
    const lines = await findingLines({ tx: db(), now: new Date() }, findingIds);
    const data = lines.map((line) => ({ ...line, writersNote: fixes.find(({ key }) => key === line.key)?.claim.note }));
    const title = translator(errand.language)("verifier.brief.fixes");
    return equipWithCode(errand, { title, name: "fixes", data }, findingIds);
  },

  async check(errand, output) {
    const keys = (await fixesOf(db(), errand)).map(({ key }) => key);
    const quotations = output.fixes.flatMap(({ evidence }, index) => quotedAt(`fixes.${index}`, evidence));
    return [...fixProblems(output, keys), ...(await quotationProblems(await readerOf(errand), quotations))];
  },

  accepting: async (errand, output) => async (writing) => {
    const context = await actingFor(writing, errand, "check");
    const kept = maskedJson(output);
    const commits = errand.snapshot?.map(({ name, commit }) => `${name}@${shortCommit(commit)}`).join(", ");
    for (const { id, key } of await fixesOf(writing.tx, errand)) {
      const { result, tried, evidence } = kept.fixes.find((fix) => fix.findingKey === key) ?? refuse("not-found");
      const words = [tried, ...evidence.map(quotedLine), commits, seatNote(context.actor, errand.language)];
      const reason = words.filter(Boolean).join("\n\n");
      await recordJudgement(context, { findingId: id, status: result === "resolved" ? "resolved" : "open", reason });
    }
    await checkIfWanted(context, errand.featureId ?? "", errand.sentBy);
    return kept;
  },
};
