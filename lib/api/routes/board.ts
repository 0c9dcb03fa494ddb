import type { Route } from "../route";

export const BOARD_ROUTES: Route[] = [];
