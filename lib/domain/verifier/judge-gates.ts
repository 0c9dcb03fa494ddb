import type { Gate } from "../gates/gates";
import type { Problem } from "../problem";
import type { FixesOutput, GateResult, GatesOutput } from "./outputs";

/** The gates at which each criterion needs a test. */
export const needsTests = (gate: number) => gate === 6 || gate === 16;

export interface GateDemands {
  gates: Gate[];
  criteria: number;
  /** Whether gate 16 applies, so that gate 6 may leave a criterion to it. */
  hasScreens: boolean;
}

/** The verifier's word is never enough: an untested criterion or a weakened test overrules it. */
export function isMet({ result, coverages, weakened }: GateResult): boolean {
  return result === "met" && weakened.length === 0 && coverages.every(({ coverage }) => coverage !== "untested");
}

/** The results that count: none after the first gate that is not met. */
export function resultsInForce({ gates }: GatesOutput): GateResult[] {
  const failed = gates.findIndex((result) => !isMet(result));
  return failed < 0 ? gates : gates.slice(0, failed + 1);
}

const problem = (path: string, message: string): Problem => ({ code: "incomplete", path, message });

function coverageProblems({ gate, coverages }: GateResult, demands: GateDemands, path: string): Problem[] {
  const problems: Problem[] = [];
  for (let number = 1; needsTests(gate) && number <= demands.criteria; number++) {
    if (coverages.filter(({ criterion }) => criterion === number).length !== 1) {
      problems.push(problem(path, `Criterion ${number} needs exactly one entry`));
    }
  }
  for (const [index, { coverage, test }] of coverages.entries()) {
    if (coverage === "tested" && !test) problems.push(problem(`${path}.${index}.test`, "Quote the test"));
    if (coverage === "on-screen" && needsTests(gate) && (gate === 16 || !demands.hasScreens)) {
      problems.push(
        problem(`${path}.${index}.coverage`, "No later gate judges this criterion: it is tested or untested"),
      );
    }
  }
  return problems;
}

export function gateProblems(output: GatesOutput, demands: GateDemands): Problem[] {
  const results = resultsInForce(output);
  const problems = results.flatMap((one, index): Problem[] => {
    const path = `gates.${index}`;
    const { gate, result, finding, evidence } = one;
    if (gate !== demands.gates[index]) {
      return [problem(`${path}.gate`, `The gates are ${demands.gates.join(", ")}, in that order`)];
    }
    if (isMet(one)) {
      const unproved = evidence.length === 0 ? [problem(`${path}.evidence`, "A pass needs a quotation")] : [];
      return [...unproved, ...coverageProblems(one, demands, `${path}.coverages`)];
    }
    if (result === "not-met" && !finding) return [problem(`${path}.finding`, "Give a finding with its return gate")];
    const later = finding && finding.returnGate > gate;
    return later ? [problem(`${path}.finding.returnGate`, `It returns to gate ${gate} or an earlier one`)] : [];
  });
  const skipped = results.every(isMet) ? demands.gates[results.length] : undefined;
  return skipped ? [...problems, problem("gates", `Gate ${skipped} has no result`)] : problems;
}

export function fixProblems({ fixes }: FixesOutput, keys: string[]): Problem[] {
  const given = fixes.map(({ findingKey }) => findingKey);
  const whole = given.length === keys.length && keys.every((key) => given.includes(key));
  return [
    ...(whole ? [] : [problem("fixes", `Give exactly one result for each of ${keys.join(", ")}`)]),
    ...fixes.flatMap(({ result, evidence }, index) =>
      result === "resolved" && evidence.length === 0 ? [problem(`fixes.${index}.evidence`, "Quote the fix")] : [],
    ),
  ];
}
