import { inertInHeader } from "@/lib/domain/notifications/inert-text";
import { html } from "@/lib/formats/pack/html";
import { translator } from "@/lib/i18n/translator";
import { wordNotice } from "@/lib/i18n/word-notice";
import type { Letter } from "./letter";

const STYLE = {
  body: "max-width:36em;margin:0 auto;padding:24px 16px;font:15px/1.6 system-ui,sans-serif;overflow-wrap:anywhere",
  quiet: "margin:0;font-size:13px;color:#6b6b6b",
  title: "margin:4px 0 16px;font-size:20px;line-height:1.3",
  button:
    "display:inline-block;margin:8px 0 16px;padding:8px 16px;border-radius:6px;background:#24292f;color:#fff;text-decoration:none",
};

export function mailBody({ notice, language, origin }: Letter) {
  const { title, place, lines, action } = wordNotice(notice, language);
  const link = origin + notice.path;
  const choices = {
    label: translator(language)("notifications.message.choose"),
    link: `${origin}/account#notifications`,
  };
  const page = html`<!doctype html>
<html lang="${language}"><body><div style="${STYLE.body}">
<p style="${STYLE.quiet}">${place}</p>
<h1 style="${STYLE.title}">${title}</h1>
${lines.map((line) => html`<p>${line}</p>\n`)}
<p><a href="${link}" style="${STYLE.button}">${action}</a></p>
<p style="${STYLE.quiet}"><a href="${choices.link}" style="color:inherit">${choices.label}</a></p>
</div></body></html>`;
  const paragraphs = [
    `${title}\n${place}`,
    lines.join("\n"),
    `${action}\n${link}`,
    `-- \n${choices.label}\n${choices.link}`,
  ];
  return {
    subject: inertInHeader(`${title} · ${place}`),
    text: `${paragraphs.filter(Boolean).join("\n\n")}\n`,
    html: page.markup,
  };
}
