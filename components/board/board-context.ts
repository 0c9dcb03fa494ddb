import { createContext, use } from "react";
import type { BoardView } from "@/lib/domain/findings/board-view";
import type { BoardActions, Place } from "./board-actions";
import type { BoardParams } from "./board-address";

export interface BoardScope {
  place: Place;
  view: BoardView;
  actions: BoardActions;
  /** As last chosen, even while the page for them is on its way. */
  params: BoardParams;
  hrefWith(changes: BoardParams): string;
  go(changes: BoardParams): void;
}

export const BoardContext = createContext<BoardScope | null>(null);

export function useBoard(): BoardScope {
  const scope = use(BoardContext);
  if (!scope) throw new Error("This component belongs inside <Board>.");
  return scope;
}
