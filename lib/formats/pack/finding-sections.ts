import type { Pack, PackedAmendment, PackedDecision, PackedDeed, PackedSigning } from "@/lib/domain/ledger/pack";
import type { ResetMark } from "@/lib/domain/people/reset-mark";
import { isInForce } from "@/lib/domain/tolerance/register";
import { lines, quiet, strong } from "./html";
import type { ReportWords } from "./report-words";

type Located = { path: string | null; line: number | null };

export const titled = ({ key, title }: { key: string; title: string }) => [strong(key), " ", title];
const located = ({ path, line }: Located) => quiet(path && (line ? `${path}:${line}` : path));

const afterReset = (reset: ResetMark | null | undefined, { t, time }: ReportWords) =>
  reset && strong(t("pack.reset", { by: reset.by, at: time(reset.at) }));

function decided({ decidedBy, at, reason, reset }: PackedDecision, words: ReportWords) {
  const who = [strong(decidedBy.name), " ", quiet(decidedBy.email)];
  return lines(who, quiet(words.time(at)), afterReset(reset, words), reason);
}

/** Who did it and why: both people, where it took two. */
function done(deed: PackedDeed, words: ReportWords) {
  const { t, name, time } = words;
  const signed = ({ by, at, reset, reason }: PackedSigning) =>
    lines(quiet(`${name(by)} · ${time(at)}`), afterReset(reset, words), reason);
  return [deed.first && signed(deed.first), signed(deed), deed.selfChecked && lines(strong(t("board.selfChecked")))];
}

export function changed({ from, to }: PackedAmendment, { t, code }: ReportWords) {
  const moved = from.returnTo?.feature !== to.returnTo?.feature || from.returnTo?.gate !== to.returnTo?.gate;
  const side = ({ severity, returnTo }: typeof to) =>
    [severity && code("board.severities", severity), moved && returnTo && t("pack.place", returnTo)]
      .filter(Boolean)
      .join(" · ");
  return `${side(from)} → ${side(to)}`;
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
        afterReset(ended?.reset, words),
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

export function findings(pack: Pack, words: ReportWords) {
  const { t, time, code, table } = words;
  const tolerated = new Set(pack.tolerances.filter(isInForce).map(({ finding }) => finding.key));
  const rows = pack.findings.map(({ closed, feature, gate, ...one }) => [
    [
      lines(titled(one), quiet(t("pack.place", { feature, gate })), located(one)),
      one.amendments.map((amendment) => [lines(strong(changed(amendment, words))), done(amendment, words)]),
    ],
    code("board.severities", one.severity),
    lines(time(one.firstSeenAt), quiet(code("board.sources", one.source))),
    [
      lines(strong(code("board.statuses", closed?.status ?? (tolerated.has(one.key) ? "tolerated" : "open")))),
      closed && done(closed, words),
    ],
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
