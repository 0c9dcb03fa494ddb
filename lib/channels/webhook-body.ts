import { inertInChat, inertInMarkup } from "@/lib/domain/notifications/inert-text";
import type { WebhookFormat } from "@/lib/domain/notifications/notice";
import { wordNotice } from "@/lib/i18n/word-notice";
import type { Letter } from "./letter";

function forProgram({ at, notice, language, origin }: Letter) {
  const { kind, path, ...facts } = notice;
  const data = { summary: wordNotice(notice, language).title, url: origin + path, ...facts };
  return { type: kind, timestamp: at.toISOString(), data };
}

/** Slack shows the blocks, where people's words are plain text. Compatible chats, and Slack's alerts, show `text`. */
function forChat({ notice, language, origin }: Letter) {
  const { title, place, lines, action } = wordNotice(notice, language);
  const plain = (text: string) => ({ type: "plain_text", text: inertInChat(text), emoji: false });
  const link = `<${(origin + notice.path).replaceAll("&", "&amp;")}|${action}>`;
  return {
    text: [...[title, place, ...lines].map(inertInMarkup), link].join("\n"),
    blocks: [
      { type: "context", elements: [plain(place)] },
      ...[title, ...lines].map((line) => ({ type: "section", text: plain(line) })),
      { type: "section", text: { type: "mrkdwn", text: link, verbatim: true } },
    ],
    unfurl_links: false,
    unfurl_media: false,
  };
}

export const webhookBody = (format: WebhookFormat, letter: Letter) =>
  JSON.stringify(format === "slack" ? forChat(letter) : forProgram(letter));
