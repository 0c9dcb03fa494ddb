import type { Route } from "../route";

export const PEOPLE_ROUTES: Route[] = [];
