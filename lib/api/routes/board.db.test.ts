import { beforeAll, expect, test } from "vitest";
import { REFUSALS } from "@/lib/domain/refusal-statuses";
import { type BoardScene, makeBoardScene } from "@/test/board-scene";
import { BOARD_ROUTES } from "./board";

const IMPLEMENTERS = ["owner", "engineer", "implement"];
const CHECKERS = ["owner", "engineer", "auditor", "check", "ci"];
const FILERS = [...CHECKERS, "implement"];
const READERS = [...FILERS, "viewer", "read", "seat"];

const ADMITTED = {
  "POST /projects/{project}/heists/{heist}/features": IMPLEMENTERS,
  "PATCH /projects/{project}/features/{feature}": IMPLEMENTERS,
  "GET /projects/{project}/features": READERS,
  "GET /projects/{project}/feature-names": READERS,
  "GET /projects/{project}/board": READERS,
  "POST /projects/{project}/findings": FILERS,
  "GET /projects/{project}/findings": READERS,
  "POST /projects/{project}/notes": FILERS,
  "GET /projects/{project}/notes": READERS,
  "POST /projects/{project}/tolerances": ["auditor"],
  "POST /projects/{project}/tolerance-requests": FILERS,
  "GET /findings/{findingId}": READERS,
  "GET /findings/{findingId}/code": READERS,
  "POST /findings/{findingId}/code-fetch": FILERS,
  "PATCH /findings/{findingId}": CHECKERS,
  "POST /findings/{findingId}/fix-claim": IMPLEMENTERS,
  "POST /findings/{findingId}/verdict": CHECKERS,
  "POST /findings/{findingId}/tolerance-request": FILERS,
  "POST /findings/{findingId}/tolerance-withdrawal": FILERS,
  "POST /findings/{findingId}/tolerance": ["auditor"],
  "POST /findings/{findingId}/tolerance-revocation": ["auditor"],
};

let scene: BoardScene;
let findingId: string;

beforeAll(async () => {
  scene = await makeBoardScene();
  findingId = await scene.file();
});

test.each(BOARD_ROUTES)("$method $path admits only its callers", async ({ method, path, operation }) => {
  const { project, heist, owner, engineer, auditor, viewer, outsider, tokens } = scene;
  const admitted = ADMITTED[`${method} ${path}`];
  const callers = { owner, engineer, auditor, viewer, ...tokens, outsider, nobody: null };
  for (const [name, caller] of Object.entries(callers)) {
    const result = await operation.admits(caller, { project, heist, findingId });
    const expected = { outsider: 404, nobody: 401 }[name] ?? (admitted.includes(name) ? 200 : 403);
    expect([name, result.ok ? 200 : REFUSALS[result.refusal.code]]).toEqual([name, expected]);
  }
});
