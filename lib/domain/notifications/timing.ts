import type { Cause, NoticeKind } from "./notice";

const MINUTE = 60_000;
const BACK_OFF_MINUTES = [0.5, 2, 10, 30, 60, 180, 360, 720];
const SETTLE_MINUTES = 1;
const ANSWERING_MINUTES = 10;
const BETWEEN_QUESTIONS_MINUTES = 30;

/** Waiting does not mend these. */
const FINAL: Cause[] = [
  "address-private",
  "address-reserved",
  "address-unencrypted",
  "secret-unreadable",
  "redirected",
  "mail-refused",
];

const after = (moment: Date, minutes: number) => new Date(moment.getTime() + minutes * MINUTE);

/** A message that people read waits a little, so that a burst is one message and what is dealt with at once is none. */
export function firstDue(kind: NoticeKind, forPeople: boolean, now: Date): Date {
  return forPeople && kind !== "verdict" && kind !== "tolerance-expiry" ? after(now, SETTLE_MINUTES) : now;
}

/** Until when a heist's question is held back: its Don is still answering, or this reader has only just been told. */
export function quietUntil({ answeredAt, toldAt }: { answeredAt?: Date; toldAt?: Date }): Date {
  const never = new Date(0);
  const ends = [after(answeredAt ?? never, ANSWERING_MINUTES), after(toldAt ?? never, BETWEEN_QUESTIONS_MINUTES)];
  return new Date(Math.max(...ends.map(Number)));
}

/** Null when it is given up. */
export function nextAttempt(cause: Cause, attempts: number, now: Date): Date | null {
  const minutes = BACK_OFF_MINUTES[attempts - 1];
  return minutes === undefined || FINAL.includes(cause) ? null : after(now, minutes);
}
