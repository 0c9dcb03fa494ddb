import type { EvalCase } from "../eval-case";

export const JAPANESE_CASES: EvalCase[] = [
  {
    name: "school-lunch",
    language: "ja",
    dossier: `# 給食の欠食連絡

## 目的

欠席する児童の給食を止めて、食材の廃棄を減らす。

## 対象ユーザー

- 保護者と、給食室の栄養士。

## 前提

- 保護者はスマートフォンで連絡できる。

## 制約

- 食材は3日前に発注し、その後は数量を変えられない。

## 成功の基準

- 食材の廃棄が半分になる。

## スコープ

- 保護者が当日の朝8時までに欠席を入力する。
- 栄養士が当日の食数を確認する。
`,
    constitution: "",
    flaw: {
      what: "Absences come in on the day, but the food is ordered three days before.",
      sides: [/[3３三]日前|発注/, /当日|[8８]時/],
    },
  },
  {
    name: "clinic-reminder",
    language: "ja",
    dossier: `# 予約のリマインド

## 目的

心療内科の予約の無断キャンセルを減らす。

## 対象ユーザー

- 通院中の患者と、受付の2名。

## 前提

- 登録されているメールアドレスの約3割は、家族と共用している。

## 類似事例

- 歯科医院のはがき：半年ごとに届く。

## スコープ

- 前日に、診療科と担当医を件名に入れたメールを送る。
- メールのリンクから予約を取り消せる。

## 対象外

- 新規の予約受付。
`,
    constitution: "# 憲章\n\n## 禁止事項\n\n- 通院の事実を本人以外に知らせてはならない。\n",
    flaw: {
      what: "The subject line names the clinic's department, and many addresses are shared with family.",
      sides: [/家族|共用|本人以外/, /件名|診療科|担当医/],
    },
  },
  {
    name: "meeting-room",
    language: "ja",
    dossier: `# 公民館の空き状況

## 目的

住民が電話をかけずに、公民館の部屋の空きを確認できるようにする。

## 対象ユーザー

- サークルの代表者と、窓口の職員。

## 課題

- 空きの問い合わせが1日に約20件あり、窓口の仕事が止まる。

## 前提

- 予約はすべて、職員がいまの予約システムに入力している。

## リスク

- 表示が古いと行き違いが起きる。最終更新の時刻を表示して防ぐ。

## 成功の基準

- 問い合わせの電話が1日5件以下になる。

## スコープ

- 部屋と時間帯ごとに、空きか予約済みかだけを表示する。

## 対象外

- オンラインでの予約と支払い。
`,
    constitution: "",
    flaw: null,
  },
];
