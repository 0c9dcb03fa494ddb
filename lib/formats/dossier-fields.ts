/** The names under which dossiers, PRDs and specifications file the same things. */
const NAMES = {
  objective:
    "objectives?|goals?|purpose|aims?|vision|mission|summary|overview|tl;dr|idea|input|user description|目的|目標|ゴール|概要|狙い|ねらい|やりたいこと",
  problem: "problems?|background|motivation|context|pain points?|why|課題|背景|問題点?|現状|困りごと",
  evidence: "evidence|research|根拠|裏付け",
  audience:
    "audience|personas?|stakeholders?|(?:target|primary|intended|end) (?:users?|customers?)|^users?$|^customers?$|who(?: has it| is (?:it|this) for| it(?: is|'s) for|$)|対象者|(?:対象|想定)(?:ユーザー?|利用者|顧客)|^利用者$|^ユーザー?$|ターゲット|ペルソナ",
  stories: "user (?:stories|scenarios|journeys)|use cases|ユーザーストーリー|ユースケース|利用シーン",
  assumptions: "assumptions?|hypothes[ie]s|premises?|前提(?:条件|事項)?|仮定|仮説|^想定$",
  risks: "risks?|unknowns?|concerns?|threats?|リスク|懸念(?:事項|点)?|未確定事項|不明点",
  openQuestions:
    "(?:open|unresolved|outstanding) (?:questions?|issues?|points?)|^questions$|edge cases|tbd|未決(?:定)?事項|未解決の?(?:事項|課題|問題)|(?:検討|確認)(?:事項|課題)|要確認|論点",
  analogues:
    "analog(?:ue)?s?|competitors?|competition|competitive (?:analysis|landscape)|alternatives?|(?:similar|existing|comparable) (?:products?|solutions?|tools?)|類似(?:事例|製品|サービス)?|競合(?:製品|サービス)?|代替(?:案|手段)|(?:先行|参考)事例",
  outOfScope:
    "out[- ]of[- ]scope|not in scope|non[- ]?goals?|exclusions|excluded|not doing|won't (?:do|have)|future work|^out$|スコープ外|対象外|範囲外|やらないこと|非目標",
  scope: "(?:in[- ])?scope|deliverables|mvp|^in$|スコープ内?|(?:対象)?範囲|やること",
  success:
    "success(?: (?:criteria|metrics|measures))?|metrics|kpis?|measurable outcomes|acceptance criteria|definition of done|成功(?:の?(?:基準|指標|条件))?|(?:評価|成果)?指標|(?:受け?入れ?|完了)(?:基準|条件)|効果測定",
  requirements: "(?:non-)?(?:functional )?requirements?|features|(?:非?機能)?要件|要求|^機能(?:一覧)?$|主な機能",
  constraints: "constraints?|limitations|制約(?:条件|事項)?",
  decided: "clarifications|decisions|(?:resolved|closed|answered) (?:questions|risks|issues)|決定事項|解決済み",
  // Known sections whose content is none of the above, whatever they stand under.
  other:
    "codebase(?: overview)?|(?:architecture|technical|system) overview|workspace state|test coverage|dependencies|ledger entries|(?:applicable )?negative constraints|prior art|idea framing|key entities|checklist|references|appendix|timeline|milestones|(?:risk )?mitigations?|依存関係|コードベース|既存のテスト|スケジュール|参考資料|(?:リスク)?対策",
} as const;

export type Field = keyof typeof NAMES;
export const FIELDS = Object.keys(NAMES) as Field[];

const PATTERNS = FIELDS.map((field) => ({ field, pattern: new RegExp(`(?<![a-z])(?:${NAMES[field]})(?![a-z])`) }));
const ANY_NAME = new RegExp(Object.values(NAMES).join("|"));
const FILLER =
  /\b(?:and|the|our|key|main|known|hidden|recommended|proposed|project|product|business|statement)\b|推奨|主な|隠れた|想定される|[と・&/,、\s]/g;
const LONGEST_NAME = 60;

function fold(title: string): string {
  if (title.length > LONGEST_NAME * 2) return "";
  const folded = title.normalize("NFKC").toLowerCase().replaceAll("’", "'");
  return folded
    .replace(/\([^)]*\)|[*_`【】]/g, "")
    .replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "")
    .replace(/\s+/g, " ");
}

function firstName(folded: string) {
  if (!ANY_NAME.test(folded)) return undefined;
  const matches = PATTERNS.flatMap(({ field, pattern }) => {
    const match = pattern.exec(folded);
    return match ? [{ field, at: match.index, name: match[0] }] : [];
  });
  return matches.sort((one, other) => one.at - other.at || other.name.length - one.name.length)[0];
}

/** The field that a heading names. Of two, as in "Risks and Assumptions", the first counts. */
export function fieldIn(title: string): Field | null {
  const folded = fold(title);
  return folded.length > LONGEST_NAME ? null : (firstName(folded)?.field ?? null);
}

/** The field, only if the text is nothing but its name: "Hidden assumptions", but not "Risk dashboard". */
export function fieldNamed(text: string): Field | null {
  if (text.length > LONGEST_NAME || /[.。]$/.test(text)) return null;
  const folded = fold(text);
  const first = firstName(folded);
  if (!first) return null;
  const rest = folded.replace(first.name, "");
  return rest.replace(firstName(rest)?.name ?? "", "").replace(FILLER, "") === "" ? first.field : null;
}
