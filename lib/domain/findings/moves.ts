import { may, type Permission, rolesWith } from "../access";
import { type Refusal, type RefusalCode, refuse } from "../refusal";
import { isMoreSevere, type Severity } from "../severity";
import { type Signature, signatureOf } from "../signature";
import { type FindingState, findingKey, isStanding, isTolerated, type Occasion } from "./finding";
import { independenceFrom } from "./independence";

/** What can be done to a finding, and the permission that each takes. */
export const MOVES = {
  claim: "implement",
  resolve: "check",
  reopen: "check",
  refute: "check",
  amend: "check",
  request: "file",
  withdraw: "file",
  tolerate: "tolerate",
  renew: "tolerate",
  revoke: "tolerate",
  second: "check",
} as const satisfies Record<string, Permission>;
export type Move = keyof typeof MOVES;

/** A token counts as its owner, and a CI token only as itself. */
function isOwn(by: Signature, { actor }: Occasion): boolean {
  const { id, personId } = signatureOf(actor);
  return by.id === id || (personId !== null && by.personId === personId);
}

/** Whether the move decides a request for a tolerance. */
const grants = (move: Move, { request }: FindingState) =>
  move === "tolerate" || (move === "second" && request?.motion?.kind === "tolerate");

/** The move that answers the question which waits about a finding. */
export const answeringMove = ({ request }: FindingState) => (request?.motion ? "second" : "tolerate");

function ruleAgainst(move: Move, finding: FindingState, occasion: Occasion): RefusalCode | null {
  const tolerated = isTolerated(finding, occasion.now);
  const ownWork = independenceFrom(finding.submitters, occasion) === "barred" ? "own-work" : null;
  const ownFix = independenceFrom(finding.fixers, occasion) === "barred" ? "own-fix" : ownWork;
  const ownRequest = independenceFrom(finding.requesters, occasion) === "barred" ? "own-request" : ownFix;
  if (move === "reopen") return finding.status === "open" ? "finding-already-open" : null;
  if (move === "revoke") return tolerated ? null : "not-tolerated";
  if (!isStanding(finding)) return "finding-closed";
  switch (move) {
    case "claim":
      return finding.status === "fix-claimed" ? "fix-already-claimed" : null;
    case "resolve":
      // Without a claim, nobody would be on record as the fix's writer.
      return finding.status === "open" ? "no-fix-claimed" : ownFix;
    case "refute":
      return ownFix;
    case "amend":
      return null;
    case "request":
      if (tolerated) return "already-tolerated";
      return finding.request ? "already-requested" : null;
    case "withdraw":
      if (!finding.request) return "not-requested";
      return isOwn(finding.request.by, occasion) ? null : "not-your-request";
    case "renew":
      return tolerated ? ownFix : "not-tolerated";
    case "tolerate":
      return tolerated ? "already-tolerated" : ownRequest;
    case "second":
      if (!finding.request?.motion) return "no-second-awaited";
      if (occasion.actor.token) return "needs-person";
      if (independenceFrom([finding.request.by], occasion) === "barred") return "own-proposal";
      return grants(move, finding) ? ownRequest : ownFix;
  }
}

/** Why the actor may not make this move now, or null. The operations enforce it and the side panel explains it. */
export function obstacleTo(move: Move, finding: FindingState, occasion: Occasion): Refusal | null {
  const permission = grants(move, finding) ? "tolerate" : MOVES[move];
  const code = ruleAgainst(move, finding, occasion);
  if (!may(occasion.actor, permission)) {
    return { code: "needs-role", values: { permission, roles: rolesWith(permission, occasion.actor).join(", ") } };
  }
  const { number, status, returnTo, submitters } = finding;
  const own = code === "own-work" && submitters.find((one) => independenceFrom([one], occasion) === "barred");
  return (
    code && { code, values: { finding: findingKey(number), status, ...(own && { ...returnTo, feature: own.feature }) } }
  );
}

/** Whether only "working alone" allows this move, which then marks its result for good. */
export function isSelfChecked(move: Move, finding: FindingState, occasion: Occasion): boolean {
  if (!["resolve", "refute", "tolerate", "renew", "second"].includes(move)) return false;
  const { fixers, submitters, requesters, request, needsTwo } = finding;
  const first = request?.motion && request.by.personId !== null ? [request.by] : [];
  const alone = occasion.project.workingAlone && !occasion.actor.token;
  if (move !== "resolve" && needsTwo && alone && first.length === 0) return true;
  const authors = [
    ...fixers,
    ...submitters,
    ...(grants(move, finding) ? requesters : []),
    ...(move === "second" ? first : []),
  ];
  return independenceFrom(authors, occasion) === "self-checked";
}

export function checkMove(move: Move, finding: FindingState, occasion: Occasion): { selfChecked: boolean } {
  const obstacle = obstacleTo(move, finding, occasion);
  return obstacle ? refuse(obstacle.code, obstacle.values) : { selfChecked: isSelfChecked(move, finding, occasion) };
}

export type Placing = { severity: Severity; returnTo: { feature: string; gate: number } };

/** Whether an amendment does more than raise the severity. */
export const eases = (from: Placing, to: Placing) =>
  isMoreSevere(from.severity, to.severity) ||
  from.returnTo.feature !== to.returnTo.feature ||
  from.returnTo.gate !== to.returnTo.gate;

/** Moving or downgrading a finding can clear a gate, so it is open only to those who may refute it. */
export function checkAmendment(finding: FindingState, to: Placing, occasion: Occasion): { selfChecked: boolean } {
  checkMove("amend", finding, occasion);
  if (!eases(finding, to)) return { selfChecked: false };
  checkMove("refute", finding, occasion);
  return { selfChecked: independenceFrom([...finding.fixers, ...finding.submitters], occasion) === "self-checked" };
}

/** The moves that fit the finding as it stands, whoever is asking. */
export function movesFor(finding: FindingState, now: Date): Move[] {
  if (!isStanding(finding)) return ["reopen"];
  const fix: Move[] = finding.status === "open" ? ["claim"] : ["resolve", "reopen"];
  const revoke: Move[] = isTolerated(finding, now) ? ["revoke"] : [];
  if (finding.request?.motion) return [...fix, "second", "withdraw", ...revoke, "amend"];
  const tolerance: Move[] = isTolerated(finding, now) ? ["renew", "revoke"] : ["tolerate"];
  if (finding.request) tolerance.push("withdraw");
  else if (!isTolerated(finding, now)) tolerance.unshift("request");
  return [...fix, ...tolerance, "amend", "refute"];
}
