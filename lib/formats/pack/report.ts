import type { Pack } from "@/lib/domain/ledger/pack";
import { describeFailure } from "@/lib/i18n/describe-failure";
import { findings, refusals, scans, tolerances } from "./finding-sections";
import { type Content, Html, html, lines, quiet } from "./html";
import { answers, contracts, roles } from "./people-sections";
import { REPORT_STYLE } from "./report-style";
import { type ReportWords, reportWords } from "./report-words";
import { DATA_CLOSES, DATA_OPENS } from "./signed-file";
import { acceptance, audits, gates, unproven } from "./verdict-sections";

/** What an auditor asks first comes first. */
const SECTIONS = {
  tolerances,
  refusals,
  unproven,
  findings,
  gates,
  audits,
  acceptance,
  scans,
  roles,
  answers,
  contracts,
};
const LED = ["tolerances", "unproven", "findings", "answers", "contracts"];

function cover(pack: Pack, { t, time, day, name }: ReportWords) {
  const {
    project,
    heist,
    period,
    verification: { failure, entries, head },
  } = pack;
  const days = t("pack.days", { from: period.from ? day(period.from) : t("pack.beginning"), to: day(period.to) });
  const facts: [string, Content][] = [
    [t("pack.project"), `${project.name} (${project.slug})`],
    [t("pack.heist"), heist?.slug],
    [t("pack.period"), lines(days, quiet(t("pack.zone", { timeZone: project.timeZone })))],
    [t("pack.made"), t("pack.madeBy", { at: time(pack.madeAt), name: name(pack.madeBy) })],
    [t("pack.ledger"), !failure && t("pack.intact", { entries: String(entries) })],
    [t("ledger.verification.head"), html`<code>${head}</code>`],
    [t("ledger.pack.fingerprint"), html`<code>${pack.fingerprint}</code>`],
  ];
  return html`<header><p class="lead">Sekisho · ${t("pack.title")}</p><h1>${heist?.title ?? project.name}</h1>
${failure && html`<p class="broken">${t("pack.broken", { failure: describeFailure(t, failure) })}</p>`}
<dl>${facts.map(([label, value]) => value && html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>
<p class="lead">${t("pack.howToVerify")}</p><p><code>sekisho verify FILE --fingerprint FINGERPRINT</code></p></header>`;
}

/** One file that fetches nothing and runs nothing: the report, and after it the data that it was made from. */
export function writeReport(pack: Pack): string {
  const words = reportWords(pack);
  const { t, code } = words;
  const links = Object.keys(SECTIONS).map((id) => html`<li><a href="#${id}">${code("pack.sections", id)}</a></li>`);
  const sections = Object.entries(SECTIONS).map(([id, write], index) => {
    const parts = [write(pack, words)].flat().filter(Boolean);
    const lead = LED.includes(id) && html`<p class="lead">${code("pack.leads", id)}</p>`;
    return html`<section id="${id}"><h2>${index + 1}. ${code("pack.sections", id)}</h2>${parts.length > 0 ? [lead, parts] : lines(t("pack.none"))}</section>\n`;
  });
  const data = new Html(DATA_OPENS + JSON.stringify(pack).replaceAll("<", "\\u003c") + DATA_CLOSES);
  return html`<!doctype html>
<html lang="${pack.language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t("pack.title")} · ${pack.heist?.title ?? pack.project.name}</title>
<style>${new Html(REPORT_STYLE)}</style></head>
<body>${cover(pack, words)}
<nav aria-label="${t("pack.contents")}"><ol>${links}</ol></nav>
<main>${sections}</main>
${data}
</body></html>
`.markup;
}
