import { db } from "@/lib/db/client";
import { maskedJson } from "@/lib/domain/audit/mask";
import type { Gate } from "@/lib/domain/gates/gates";
import { standingAt } from "@/lib/domain/gates/moves";
import type { CheckOf } from "@/lib/domain/verifier/check";
import { gateProblems, isMet, needsTests, resultsInForce } from "@/lib/domain/verifier/judge-gates";
import { type GateResult, GatesOutput } from "@/lib/domain/verifier/outputs";
import { type Translator, translator } from "@/lib/i18n/translator";
import { actingFor } from "../errands/acting-for";
import type { Desk } from "../errands/desk";
import { recordVerdict } from "../gates/record-verdict";
import { equipWithCode, featureOf, readerOf } from "./code-brief";
import { type Quoted, quotationProblems, quotedAt, quotedLine, seatNote } from "./evidence";
import { checkIfWanted } from "./start-check";

/** A verdict's evidence. What holds the gate comes first, since its first line may become a finding's title. */
function evidenceOf({ result, tried, evidence, coverages, weakened }: GateResult, t: Translator): string[] {
  const lines = (wanted: boolean) =>
    coverages
      .filter(({ coverage }) => (coverage === "untested") === wanted)
      .map(({ criterion, coverage, test, reason }) =>
        [t(`verifier.evidence.${coverage}`, { criterion, reason }), test && quotedLine(test)]
          .filter(Boolean)
          .join("\n"),
      );
  return [
    ...weakened.map((test) => t("verifier.evidence.weakened", test)),
    ...lines(true),
    result === "unsure" ? t("verifier.evidence.unsure", { tried }) : tried,
    ...evidence.map(quotedLine),
    ...lines(false),
  ];
}

/** Consecutive ordinary gates. Each gets a verdict of its own, up to the first that is not met. */
export const gatesDesk: Desk<CheckOf<"gates">, GatesOutput> = {
  schema: () => GatesOutput,

  async equip(errand) {
    const t = translator(errand.language);
    const { gates, causes } = errand.subject;
    const notes = await db().gateRecord.findMany({ where: { id: { in: causes } }, select: { gate: true, text: true } });
    const data = gates.map((gate) => ({
      gate,
      condition: t(`gates.conditions.${gate}`),
      needsTests: needsTests(gate),
      writersNote: notes.find((note) => note.gate === gate)?.text ?? null,
    }));
    return equipWithCode(errand, { title: t("verifier.brief.gates"), name: "gates", data });
  },

  async check(errand, output) {
    const feature = await featureOf(errand);
    const hasScreens = standingAt(feature, 16).state !== "not-applicable";
    const quotations = resultsInForce(output).flatMap(({ evidence, coverages }, index) => [
      ...quotedAt(`gates.${index}`, evidence),
      ...coverages.flatMap(({ test }, at): [string, Quoted][] =>
        test ? [[`gates.${index}.coverages.${at}.test`, test]] : [],
      ),
    ]);
    return [
      ...gateProblems(output, { gates: errand.subject.gates, criteria: feature.criteria.length, hasScreens }),
      ...(await quotationProblems(await readerOf(errand), quotations)),
    ];
  },

  accepting: async (errand, output) => async (writing) => {
    const { language, snapshot, subject } = errand;
    const featureId = errand.featureId ?? "";
    const context = await actingFor(writing, errand, "check");
    const results = maskedJson(resultsInForce(output));
    for (const result of results) {
      const { finding } = result;
      const evidence = [...evidenceOf(result, translator(language)), seatNote(context.actor, language)];
      await recordVerdict(context, {
        ...{ featureId, snapshot, gate: result.gate as Gate, met: isMet(result), submissionIds: subject.causes },
        ...(finding && { ...finding, returnTo: { feature: null, gate: finding.returnGate as Gate } }),
        evidence: evidence.filter(Boolean).join("\n\n"),
      });
    }
    await checkIfWanted(context, featureId, errand.sentBy);
    return { gates: results };
  },
};
