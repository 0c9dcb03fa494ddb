import type { Pack, PackedDecision } from "@/lib/domain/ledger/pack";
import { isInForce } from "@/lib/domain/tolerance/register";
import { lines, quiet, strong } from "./html";
import type { ReportWords } from "./report-words";

type Located = { path: string | null; line: number | null };

export const titled = ({ key, title }: { key: string; title: string }) => [strong(key), " ", title];
const located = ({ path, line }: Located) => quiet(path && (line ? `${path}:${line}` : path));

function decided({ decidedBy, at, reason, reset }: PackedDecision, { t, time }: ReportWords) {
  const afterReset = reset && strong(t("pack.reset", { by: reset.by, at: time(reset.at) }));
  return lines([strong(decidedBy.name), " ", quiet(decidedBy.email)], quiet(time(at)), afterReset, reason);
}

export function tolerances(pack: Pack, words: ReportWords) {
  const { t, time, day, code } = words;
  const rows = pack.tolerances.map((one) => {
    const { finding, first, control, requestedBy, status, ended } = one;
    const why =
      status === "lapsed"
        ? t(`ledger.lapse.${ended?.reason === "severity-rose" ? ended.reason : "other"}`)
        : ended?.reason;
    return [
      lines(
        titled(finding),
        quiet(`${code("board.severities", finding.severity)} · ${t("pack.place", finding.returnTo)}`),
        located(finding),
      ),
      [
        first && decided(first, words),
        decided(one, words),
        lines(
          control && t("board.history.control", { control }),
          quiet(requestedBy && t("pack.requestedBy", { name: requestedBy })),
          one.selfChecked && strong(t("board.selfChecked")),
        ),
      ],
      lines(
        strong(code("pack.statuses", status)),
        quiet(ended && [ended.by, time(ended.at)].filter(Boolean).join(" · ")),
        why,
        quiet(t("pack.until", { day: day(one.expiresOn) })),
      ),
    ];
  });
  return words.table({ finding: 30, decision: 46, state: 24 }, rows);
}

export function refusals(pack: Pack, words: ReportWords) {
  const rows = pack.refusals.map((one) => [titled(one.finding), decided(one, words)]);
  return words.table({ finding: 30, decision: 70 }, rows);
}

export function findings(pack: Pack, { t, time, code, name, table }: ReportWords) {
  const tolerated = new Set(pack.tolerances.filter(isInForce).map(({ finding }) => finding.key));
  const rows = pack.findings.map(({ closed, feature, gate, ...one }) => [
    lines(titled(one), quiet(t("pack.place", { feature, gate })), located(one)),
    code("board.severities", one.severity),
    lines(time(one.firstSeenAt), quiet(code("board.sources", one.source))),
    lines(
      strong(code("board.statuses", closed?.status ?? (tolerated.has(one.key) ? "tolerated" : "open"))),
      quiet(closed && `${name(closed.by)} · ${time(closed.at)}`),
      closed?.reason,
    ),
  ]);
  return table({ finding: 40, severity: 11, firstSeen: 21, state: 28 }, rows);
}

export function scans(pack: Pack, { t, time, table }: ReportWords) {
  const rows = pack.scans.map(({ at, sentence, facts: { branch, commit, complete, scope, digest } }) => [
    time(at),
    lines(
      sentence,
      (!complete || scope !== "full") && strong(t("pack.partial")),
      quiet([branch, commit, `SHA-256 ${digest}`].filter(Boolean).join(" · ")),
    ),
  ]);
  return table({ when: 21, what: 79 }, rows);
}
