import type { Route } from "../route";

export const HEIST_ROUTES: Route[] = [];
