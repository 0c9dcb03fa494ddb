import type { Language } from "@/lib/domain/language";
import { oneLine } from "@/lib/domain/notifications/inert-text";
import type { NamedFinding, Notice, Wording } from "@/lib/domain/notifications/notice";
import { CATALOGUES } from "./catalogues";
import { type Translator, translator } from "./translator";

const MOST_CHARACTERS = { name: 80, title: 160, line: 500 };

function listOf(t: Translator, { findings, count }: { findings: NamedFinding[]; count: number }): string[] {
  const named = findings.map(({ key, title, severity, returnTo }) =>
    t("notifications.message.finding", {
      ...{ key, title, gate: returnTo.gate, feature: returnTo.feature.replace(/^#/, "") },
      severity: t(`board.severities.${severity}`),
    }),
  );
  return count > named.length ? [...named, t("notifications.message.more", { count: count - named.length })] : named;
}

function wordsFor(notice: Notice, language: Language): { title: string; lines: string[] } {
  const t = translator(language);
  switch (notice.kind) {
    case "question": {
      if (!notice.question) {
        const title = t("notifications.message.stopped", { don: notice.don });
        return { title, lines: [t("notifications.message.stoppedText")] };
      }
      const title = t(`notifications.message.${notice.advice ? "advice" : "question"}`, { don: notice.don });
      return { title, lines: [notice.question.prompt] };
    }
    case "return":
    case "tolerance-request":
      return { title: t(`notifications.message.${notice.kind}`, { count: notice.count }), lines: listOf(t, notice) };
    case "tolerance-expiry": {
      const format = new Intl.DateTimeFormat(language, { dateStyle: "long", timeZone: "UTC" });
      const values = { count: notice.count, day: format.format(new Date(notice.expiresOn)) };
      return {
        title: t("notifications.message.tolerance-expiry", values),
        // The baseline has no heist, and its findings hold no gate.
        lines: [...listOf(t, notice), ...(notice.heist ? [t("notifications.message.afterExpiry")] : [])],
      };
    }
    case "verdict": {
      const { number, feature } = notice.run;
      const verdicts: Record<string, string> = CATALOGUES[language].acceptance.verdicts;
      const values = { number, feature: feature ?? "", verdict: verdicts[notice.verdict] ?? notice.verdict };
      return { title: t(`notifications.message.${feature ? "verdict" : "sweep"}`, values), lines: [] };
    }
    case "test":
      return { title: t("notifications.message.test"), lines: [t("notifications.message.testText")] };
  }
}

export function wordNotice(notice: Notice, language: Language): Wording {
  const t = translator(language);
  const { title, lines } = wordsFor(notice, language);
  const names = [notice.project?.name ?? t("common.productName"), ...(notice.heist ? [notice.heist.title] : [])];
  return {
    title: oneLine(title, MOST_CHARACTERS.title),
    place: names.map((name) => oneLine(name, MOST_CHARACTERS.name)).join(" / "),
    lines: lines.map((line) => oneLine(line, MOST_CHARACTERS.line)),
    action: t(`notifications.message.open.${notice.kind}`),
  };
}
