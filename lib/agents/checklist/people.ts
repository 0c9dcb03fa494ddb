import { distinct } from "./text";

// "Users" is left out on purpose: it says nothing about who they are.
const ROLES =
  /\b(?:(?:customer|client|buyer|seller|shopper|subscriber|visitor|guest|member|patient|doctor|nurse|student|pupil|teacher|parent|tenant|landlord|resident|driver|rider|courier|passenger|employee|worker|manager|supervisor|admin|administrator|operator|technician|inspector|engineer|developer|designer|editor|author|analyst|accountant|auditor|recruiter|candidate|applicant|volunteer|donor|supplier|vendor|contractor|owner|player|coache|librarian|receptionist|farmer|cashier|organi[sz]er|attendee|neighbou?r|travell?er|learner|reader|researcher|carer|clinician|mechanic|freelancer|colleague)s|staff|children|(?:support|sales|finance) (?:team|desk|agents)|(?<=\bthe )office|support(?= (?:gets|is|has|spends)\b))\b|アルバイト|パート(?!ナー)|店長|店員|従業員|社員|職員|スタッフ|管理者|上長|経理|総務|人事|顧客|お客様|会員|患者|医師|看護師|生徒|学生|教員|先生|保護者|住民|入居者|運転手|ドライバー|作業員|開発者|取引先|応募者|来店客|参加者|主催者/gi;

/** The kinds of people that a text names, in its order. */
export function peopleIn(text: string): string[] {
  return distinct(text.match(ROLES) ?? [], (name) => name);
}
