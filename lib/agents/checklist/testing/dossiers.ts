export const TOOL_LENDING = `# Tool lending

## Objective
Let people borrow tools from each other without knocking on doors.

## Problem
The estate has 300 flats. People cannot find out who owns a drill.

## Assumptions
- Tools come back on time (low)
- Owners will lend to strangers — risk if wrong: HIGH

## Analogues
| Name | Strengths | Weaknesses |
|---|---|---|
| A notice board | Free | No history |
| Hire shop | Insured | Two bus rides away |

## Risks
| Risk | Severity | Mitigation |
|---|---|---|
| A borrower is hurt by a faulty tool | High | |
| Flat numbers leak to outsiders | Medium | |
| Photos fill the disk | Medium | Shrink them on upload |
| The caretaker objects | Low | |

## Open questions
- Who pays for a broken tool?

## Scope
- A list of tools
- Loan requests
- Ratings of borrowers
`;

export const SCHOOL_LUNCH = `# 給食の欠食連絡

■目的
保護者がスマホから欠食を連絡し、職員が電話を受けなくて済むようにする。

■前提
・連絡は前日の正午までに来る（高）

■リスク
・アレルギー情報が他の家庭に漏れる
・食材の発注締切が決まっていない

■スコープ
欠食の登録、クラス別の集計、月末の精算表まで。献立の表示は対象外とする。
`;

export const HOUSE_RULES = `## Commandments
- Every page works by keyboard

## Negative Constraints
- Never publish ratings of borrowers
`;
