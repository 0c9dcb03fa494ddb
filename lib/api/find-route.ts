import { refuse } from "@/lib/domain/refusal";
import type { Route } from "./route";
import { ACCEPTANCE_ROUTES } from "./routes/acceptance";
import { ACCOUNT_ROUTES } from "./routes/accounts";
import { AUDIT_ROUTES } from "./routes/audit";
import { BOARD_ROUTES } from "./routes/board";
import { CODING_AGENT_ROUTES } from "./routes/coding-agents";
import { COMMAND_ROUTES } from "./routes/commands";
import { CONTRACT_ROUTES } from "./routes/contract";
import { GATE_ROUTES } from "./routes/gates";
import { HEIST_ROUTES } from "./routes/heists";
import { IMPLEMENTER_ROUTES } from "./routes/implementer";
import { IMPORT_ROUTES } from "./routes/imports";
import { LEDGER_ROUTES } from "./routes/ledger";
import { NOTIFICATION_ROUTES } from "./routes/notifications";
import { PEOPLE_ROUTES } from "./routes/people";
import { REGISTER_ROUTES } from "./routes/register";
import { REPOSITORY_ROUTES } from "./routes/repositories";
import { SCAN_ROUTES } from "./routes/scans";
import { SEAT_ROUTES } from "./routes/seats";
import { SKILL_ROUTES } from "./routes/skills";
import { VERIFIER_ROUTES } from "./routes/verifier";

/** Each key is a tag of the OpenAPI document. */
export const ROUTES_BY_TAG: Record<string, Route[]> = {
  Accounts: ACCOUNT_ROUTES,
  Projects: PEOPLE_ROUTES,
  Repositories: REPOSITORY_ROUTES,
  Heists: HEIST_ROUTES,
  Contracts: CONTRACT_ROUTES,
  Seats: SEAT_ROUTES,
  "Coding agents": CODING_AGENT_ROUTES,
  Gates: GATE_ROUTES,
  Verifier: VERIFIER_ROUTES,
  Implementer: IMPLEMENTER_ROUTES,
  Audits: AUDIT_ROUTES,
  Skills: SKILL_ROUTES,
  Board: BOARD_ROUTES,
  Scans: SCAN_ROUTES,
  Files: IMPORT_ROUTES,
  Register: REGISTER_ROUTES,
  Commands: COMMAND_ROUTES,
  Acceptance: ACCEPTANCE_ROUTES,
  Ledger: LEDGER_ROUTES,
  Notifications: NOTIFICATION_ROUTES,
};

export const ROUTES = Object.values(ROUTES_BY_TAG).flat();

function match({ path }: Route, segments: string[]): Record<string, string> | null {
  const parts = path.split("/").slice(1);
  if (parts.length !== segments.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of parts.entries()) {
    const segment = segments[index] ?? "";
    if (part.startsWith("{")) params[part.slice(1, -1)] = segment;
    else if (part !== segment) return null;
  }
  return params;
}

export function findRoute(method: string, segments: string[]) {
  const matches = ROUTES.flatMap((route) => {
    const params = match(route, segments);
    return params ? [{ route, params }] : [];
  });
  if (matches.length === 0) refuse("not-found");
  return (
    matches.find(({ route }) => route.method === method) ??
    refuse("wrong-method", { allowed: matches.map(({ route }) => route.method).join(", ") })
  );
}
