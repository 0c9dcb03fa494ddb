import type { z } from "zod";
import { load } from "@/app/load";
import { Board } from "@/components/board/board";
import type { BoardActions, Place } from "@/components/board/board-actions";
import { type BoardParams, PARAMS } from "@/components/board/board-address";
import { BOARD_ADDRESS, viewBoard } from "@/lib/operations/board/view-board";
import { ImplementerPanel } from "../implementer-panel";
import { readParams, type SearchParams } from "../read-params";
import {
  answerRequestAction,
  assignAction,
  assignTogetherAction,
  commentAction,
  decideTogetherAction,
  fetchCodeAction,
  fileFindingAction,
  fileNoteAction,
  moveAction,
  requestTogetherAction,
  secondAction,
} from "./actions";

export type { SearchParams };

const actions: BoardActions = {
  fileFinding: fileFindingAction,
  fileNote: fileNoteAction,
  move: moveAction,
  second: secondAction,
  assign: assignAction,
  comment: commentAction,
  fetchCode: fetchCodeAction,
  answerRequest: answerRequestAction,
  decideTogether: decideTogetherAction,
  requestTogether: requestTogetherAction,
  assignTogether: assignTogetherAction,
};

/** The board of a project, or of one of its heists. */
export async function BoardOf({ place, searchParams }: { place: Place; searchParams: SearchParams }) {
  const params: BoardParams = readParams(PARAMS, BOARD_ADDRESS, searchParams);
  const view = await load(viewBoard, { ...(params as z.input<typeof BOARD_ADDRESS>), ...place });
  const finding = view.finding?.key ?? params.finding;
  return (
    <Board place={place} view={view} params={{ ...params, finding }} actions={actions}>
      {view.finding && (
        <ImplementerPanel
          key={view.finding.id}
          project={place.project}
          {...view.finding.returnTo}
          findingId={view.finding.id}
        />
      )}
    </Board>
  );
}
