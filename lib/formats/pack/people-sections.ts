import { micromark } from "micromark";
import type { Pack } from "@/lib/domain/ledger/pack";
import { contractBlocks, deeper } from "../contract-markdown";
import { writeMarkdown } from "../markdown-nodes";
import { Html, html, lines, quiet, strong } from "./html";
import type { ReportWords } from "./report-words";

export function roles(pack: Pack, { time, table }: ReportWords) {
  const rows = pack.roles.map(({ at, sentence, heist, details }) => [
    time(at),
    lines(sentence, ...details, quiet(heist?.title)),
  ]);
  return table({ when: 21, what: 79 }, rows);
}

export function answers(pack: Pack, { t, time, table }: ReportWords) {
  const rows = pack.answers.map(({ heist, prompt, option, text, unknown, version, byName, at }) => [
    lines(prompt, quiet(!pack.heist && heist)),
    lines(
      option && strong(option),
      unknown && strong(t("pack.unknown")),
      text,
      quiet([byName, time(at), version > 1 && t("pack.revised", { version })].filter(Boolean).join(" · ")),
    ),
  ]);
  return table({ question: 50, answer: 50 }, rows);
}

/** The same text as the contract's own download. micromark escapes any HTML, and drops unsafe links. */
export function contracts(pack: Pack) {
  return pack.contracts.map(({ heist: { title }, contract, authors }) => {
    const blocks = contractBlocks(contract, { title, authors }).map(deeper).map(deeper);
    const text = new Html(micromark(writeMarkdown(blocks)));
    return html`<article lang="${contract.language}">${text}${lines(quiet(`SHA-256 ${contract.hash}`))}</article>`;
  });
}
