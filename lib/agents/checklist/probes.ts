import { sentencesOf } from "@/lib/formats/plain-text";
import type { Kind } from "./kinds";
import { type Point, pointOf } from "./point";
import type { Sheet } from "./sheet";

/** Decisions that a kind of work always needs. `cue` says that it is this kind; `covered`, that the author saw it. */
const PROBES: { kind: Kind; cue: RegExp; covered: RegExp }[] = [
  {
    kind: "money",
    cue: /\b(?:pay (?:for|by|online|with|their)|(?:take|accept|collect|online|card) payments?|paid (?:plans?|tiers?))\b|決済|課金/i,
    covered: /refund|chargeback|返金/i,
  },
  {
    kind: "judgement",
    cue: /\b(?:AI|LLM|chatbot|machine learning|OCR|automatically (?:approv|classif|answer|repl|assign|translat|summari)\w+)\b|チャットボット|機械学習|自動(?:で|的に)?(?:判定|承認|分類|応答|返信|翻訳|要約)/i,
    covered: /human review|reviewed by|hallucinat|人が確認|誤判定/i,
  },
  {
    kind: "booking",
    cue: /\b(?:bookings?|reservations?|(?:book|reserve) (?:an?|their|meeting|rooms?|desks?|seats?|slots?|appointments?))\b|予約/i,
    covered: /double.book|wait(?:ing )?list|(?:二重|重複)予約|キャンセル待ち/i,
  },
  {
    kind: "access",
    cue: /\b(?:export|download|share)\b.{0,40}\b(?:data|records?|invoices?|reports?|files?|documents?|photos?|history|lists?)\b|\b(?:personal data|medical records?|payslips?)\b|エクスポート|ダウンロード|個人情報|給与明細|カルテ/i,
    covered: /permission|access control|authori[sz]|who (?:may|can) see|権限|アクセス制御/i,
  },
  {
    kind: "volume",
    cue: /\b(?:bulk|(?:export|import|download|upload) (?:all|every))\b|一括|全件|まとめて(?:出力|ダウンロード|登録)/i,
    covered: /\bat most \d|\bup to \d|background job|上限/i,
  },
  {
    kind: "clash",
    cue: /\b(?:offline|sync|collaborat\w+|edit\w* together)\b|オフライン|同期|共同編集/i,
    covered: /conflict|clash|\bmerg|single.user|競合|衝突/i,
  },
  {
    kind: "message",
    cue: /\b(?:remind(?:ers?|s)?|notif(?:y|ies|ications?)|alerts?)\b|通知|リマイン|アラート/i,
    covered: /escalat|undeliver|bounce|再送|不達/i,
  },
  {
    kind: "deletion",
    cue: /\b(?:delete|erase|purge)\b|削除|消去/i,
    covered: /\bundo\b|restor|permanently|trash|復元|元に戻/i,
  },
  {
    kind: "records",
    cue: /\b(?:replac\w+|instead of|mov\w+ (?:off|from))\b.{0,40}\b(?:paper|spreadsheets?|excel|legacy|system)\b|(?:紙|Excel|エクセル|台帳|旧システム).{0,20}(?:置き換え|廃止|やめ|電子化|移行)/i,
    covered: /migrat|existing (?:data|records)|データ移行|(?:既存|過去の)データ/i,
  },
  {
    kind: "outage",
    cue: /\b(?:(?:integrat\w+|syncs?) with|third.party (?:API|service)|webhooks?)\b|と連携|外部(?:API|サービス)/i,
    covered: /outage|unavailable|\bretr(?:y|ies)|障害|再試行/i,
  },
];

/** Only what is to be built can set a probe off. Background and exclusions cannot. */
export function probesOf({ brief, cite }: Sheet, scope: string[]): Point[] {
  const planned = [...sentencesOf(brief.objective), ...scope];
  return PROBES.flatMap(({ kind, cue, covered }) => {
    const subject = planned.find((sentence) => cue.test(sentence));
    return subject && !covered.test(brief.dossier) ? [pointOf(kind, subject, { evidence: cite(subject) })] : [];
  });
}
