import { STEPS } from "@/lib/domain/acceptance/steps";
import type { Pack, PackedRun, PackedStep } from "@/lib/domain/ledger/pack";
import { changed, titled } from "./finding-sections";
import { type Content, html, lines, quiet, strong } from "./html";
import type { ReportWords } from "./report-words";

const runName = ({ feature, heist, number }: PackedRun, { t }: ReportWords) =>
  feature === null ? t("pack.sweep", { heist, number }) : t("pack.run", { feature, number });

export function gates(pack: Pack, { t, time, name, commits, table }: ReportWords) {
  const rows = pack.gates
    .filter(({ kind }) => kind !== "submitted")
    // One scan may resolve thousands of findings, and each reopens the same gate.
    .filter(({ kind, feature, gate }, index, all) => {
      const before = all[index - 1];
      return !(kind === "reopened" && before?.kind === kind && before.feature === feature && before.gate === gate);
    })
    .map(({ at, feature, gate, kind, by, text, snapshot, selfChecked, imported }) => [
      time(at),
      lines(t("pack.place", { feature, gate }), quiet(t(`board.gates.${gate}`))),
      lines(
        strong(
          t(imported ? "imports.record" : `gates.records.${kind}`, {
            name: by ? name(by) : "",
            gate,
            kind: kind.replace("-", "_"),
          }),
        ),
        text,
        quiet(commits(snapshot)),
        selfChecked && strong(t("board.selfChecked")),
      ),
    ]);
  return table({ when: 21, gate: 30, verdict: 49 }, rows);
}

export function audits(pack: Pack, { t, time, name, code, commits, table }: ReportWords) {
  return pack.audits.map(({ feature, number, verdict, snapshot, output, gaps, closedBy, closedAt }) => {
    const rows = [
      ...output.checks.map(({ id, result, evidence, findings }) => [
        id,
        code("audit.results", result),
        lines(evidence, ...findings.map(({ title }) => strong(title))),
      ]),
      ...output.rulings.map(({ finding, ruling, reason }) => [finding, code("board.statuses", ruling), reason]),
      ...output.examined.map(({ subject, how }) => [subject, t("audit.attested"), how]),
    ];
    return [
      html`<h3>${t("pack.audit", { feature, number })} · ${code("audit.verdicts", verdict)}</h3>`,
      lines(
        quiet(`${name(closedBy)} · ${time(closedAt)} · ${commits(snapshot) ?? t("audit.attested")}`),
        ...gaps.map(({ kind, subject }) => t(`audit.gaps.${kind}`, { subject })),
      ),
      table({ check: 30, result: 15, evidence: 55 }, rows),
    ];
  });
}

function testCounts({ result: { suites = [], reports = [], endToEnd } }: PackedStep, { t }: ReportWords) {
  return [...suites, ...reports, ...(endToEnd ? [{ ...endToEnd, repository: "" }] : [])].map(
    ({ repository, counts }) =>
      counts && quiet([repository, t("pack.tests", { ...counts })].filter(Boolean).join(" · ")),
  );
}

export function acceptance(pack: Pack, words: ReportWords) {
  const { t, time, name, code, commits, table } = words;
  return pack.acceptance.map((run) => {
    const { plan, baselineUndecided: count } = run;
    const rows = STEPS.filter((step) => plan[step]).map((planned) => {
      const step = run.steps.find((one) => one.name === planned);
      return [
        code("acceptance.steps", planned),
        step
          ? lines(strong(code("acceptance.states", step.status)), step.findings.join(", "), ...testCounts(step, words))
          : t("acceptance.states.not-run"),
        step &&
          lines(
            code("acceptance.modes", step.mode),
            quiet(step.by && name(step.by)),
            step.selfChecked && strong(t("board.selfChecked")),
          ),
      ];
    });
    return [
      html`<h3>${runName(run, words)} · ${code("acceptance.verdicts", run.verdict)}</h3>`,
      lines(
        quiet([name(run.askedBy), time(run.endedAt), commits(run.snapshot)].filter(Boolean).join(" · ")),
        run.cutShort && code("acceptance.meanings", run.cutShort),
        count > 0 && t("pack.baselineUndecided", { count }),
      ),
      table({ step: 30, result: 30, by: 40 }, rows),
    ];
  });
}

/** Gathers from the other sections whatever no second person, or no run, stands behind. */
export function unproven(pack: Pack, words: ReportWords) {
  const { t, time, name, code, table } = words;
  const [self, attested] = [t("board.selfChecked"), t("audit.attested")];
  const found: { at: Date; what: Content; by: string; mark: string }[] = [];
  for (const { selfChecked, imported, kind, at, feature, gate, by } of pack.gates) {
    const mark = (selfChecked && self) || (imported && ["met", "not-applicable"].includes(kind) && t("imports.mark"));
    if (mark && by) found.push({ at, what: t("pack.place", { feature, gate }), by: name(by), mark });
  }
  for (const { selfChecked, at, finding, decidedBy } of pack.tolerances) {
    if (selfChecked)
      found.push({
        at,
        what: lines(titled(finding), quiet(t("board.statuses.tolerated"))),
        by: decidedBy.name,
        mark: self,
      });
  }
  for (const { closed, ...finding } of pack.findings) {
    for (const one of finding.amendments.filter(({ selfChecked }) => selfChecked)) {
      found.push({
        at: one.at,
        what: lines(titled(finding), quiet(changed(one, words))),
        by: name(one.by),
        mark: self,
      });
    }
    if (!closed?.selfChecked) continue;
    const what = lines(titled(finding), quiet(code("board.statuses", closed.status)));
    found.push({ at: closed.at, what, by: name(closed.by), mark: self });
  }
  for (const { snapshot, closedAt: at, feature, number, closedBy } of pack.audits) {
    if (!snapshot) found.push({ at, what: t("pack.audit", { feature, number }), by: name(closedBy), mark: attested });
  }
  for (const run of pack.acceptance) {
    for (const step of run.steps) {
      const mark = [step.mode === "attested" && attested, step.selfChecked && self].filter(Boolean).join(", ");
      const what = lines(runName(run, words), quiet(code("acceptance.steps", step.name)));
      if (mark && step.by) found.push({ at: step.endedAt ?? run.endedAt, what, by: name(step.by), mark });
    }
  }
  found.sort((one, other) => Number(one.at) - Number(other.at));
  const rows = found.map(({ at, what, by, mark }) => [time(at), what, by, strong(mark)]);
  return table({ when: 21, what: 45, by: 19, mark: 15 }, rows);
}
