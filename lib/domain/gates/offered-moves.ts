import type { Occasion } from "../findings/finding";
import { signatureOf } from "../signature";
import type { Gate } from "./gates";
import type { OfferedMove } from "./gates-view";
import {
  CONFIRMED_BY,
  checkGateMove,
  type GatedFeature,
  type GateMove,
  gateObstacle,
  gatesOfSpan,
  isSteppedOver,
  standingAt,
} from "./moves";
import { deriveGates, guardsCode, maySkip } from "./standing";

const WRITES = { submit: "submitted", judge: "met", skip: "not-applicable", unskip: "applicable" } as const;

/** Plays the move on a copy, gate after gate, for as long as the rules allow it. */
export function longestSpan(move: GateMove, feature: GatedFeature, first: Gate, occasion: Occasion): Gate[] {
  const copy = { ...feature, records: [...feature.records] };
  const span: Gate[] = [];
  for (const gate of gatesOfSpan(feature, first, feature.gates.length)) {
    if (gateObstacle(move, copy, gate, occasion)) break;
    span.push(gate);
    copy.records.push({ id: "trial", gate, kind: WRITES[move], by: signatureOf(occasion.actor), selfChecked: false });
    copy.gates = deriveGates(copy);
  }
  return span;
}

function movesAt(feature: GatedFeature, gate: Gate): GateMove[] {
  const { state, markId, passId } = standingAt(feature, gate);
  if (markId) return ["unskip"];
  // Gate 18 takes an acceptance run, which needs no submission.
  if (state === "not-applicable" || passId || gate === 18) return [];
  const moves: GateMove[] = CONFIRMED_BY[gate] ? ["judge"] : gate === 8 ? ["submit"] : ["submit", "judge"];
  return gate > 2 && (maySkip(gate, feature) || state !== "waiting") ? [...moves, "skip"] : moves;
}

/** The moves that fit a gate as it stands, each with what stops this actor from making it. */
export function offeredMoves(stored: GatedFeature, gate: Gate, occasion: Occasion): OfferedMove[] {
  // Marking gate 8 or 9 fetches the branch, and only then is it known what the feature changes.
  const feature = { ...stored, listedOnly: stored.hasListedPaths && guardsCode(gate) ? true : stored.listedOnly };
  return movesAt(feature, gate).map((move) => {
    const obstacle = gateObstacle(move, feature, gate, occasion);
    const selfChecked = !obstacle && checkGateMove(move, feature, gate, occasion).selfChecked;
    const takesMove = (later: Gate) => later < 18 && !(move === "submit" && isSteppedOver(later));
    const span = longestSpan(move, feature, gate, occasion).filter(takesMove);
    return { move, obstacle, selfChecked, span };
  });
}
