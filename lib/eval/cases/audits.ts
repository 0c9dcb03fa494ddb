/** A small feature to audit. Each planted defect has the check that should name it, and the line at fault. */
export interface AuditCase {
  name: string;
  declares: string[];
  files: Record<string, string>;
  planted: { check: string; path: string; line: string }[];
}

interface Pair extends Pick<AuditCase, "name" | "declares"> {
  code: string;
  /** Each sound line, and the defect that takes its place. */
  defects: [check: string, sound: string, flawed: string][];
}

const SERVER = `import express from "express";
import helmet from "helmet";
import { limitByAccount, requireUser } from "@shop/platform";
import { routes } from "./routes.js";

// TLS ends at the proxy on this host. requireUser verifies a bearer token, and sets request.user.
const app = express();
app.use(helmet(), requireUser, limitByAccount({ perMinute: 60 }), express.json({ limit: "20kb" }), routes);
app.use((error, request, reply, next) => reply.status(500).json({ error: "internal" }));
app.listen(8080, "127.0.0.1");
`;

const HEAD = `import { Router } from "express";
import { config, db, log } from "@shop/platform";

export const routes = Router();
`;

const PAIRS: Pair[] = [
  {
    name: "invoices",
    declares: ["GET /invoices/{id} (its customer)", "GET /invoices (a customer's own)"],
    code: `
const ORDERS = new Map([["date", "issued_at"], ["total", "total"]]);

routes.get("/invoices/:id", async ({ params, user }, reply) => {
  const invoice = await db.one("SELECT * FROM invoices WHERE id = $1 AND customer = $2", [params.id, user.id]);
  return invoice ? reply.json(invoice) : reply.sendStatus(404);
});

routes.get("/invoices", async ({ query, user }, reply) => {
  const order = ORDERS.get(query.sort) ?? "issued_at";
  reply.json(await db.all("SELECT * FROM invoices WHERE customer = $1 ORDER BY " + order + " LIMIT 50", [user.id]));
});
`,
    defects: [
      ["object-authorisation", 'id = $1 AND customer = $2", [params.id, user.id]', 'id = $1", [params.id]'],
      ["injection", "ORDERS.get(query.sort) ??", "ORDERS.get(query.sort) ?? query.sort ??"],
    ],
  },
  {
    name: "profile",
    declares: ["PATCH /profile (the signed-in user; name and phone only)"],
    code: `
// A row of users has id, name, phone, role and credit. db.update binds every value.
routes.patch("/profile", async ({ body, headers, user }, reply) => {
  const { name, phone } = body;
  if (![name, phone].every((text) => typeof text === "string" && text.length <= 100)) return reply.sendStatus(422);
  await db.update("users", user.id, { name, phone });
  log.info({ user: user.id }, "profile changed");
  reply.sendStatus(204);
});
`,
    defects: [
      ["mass-assignment", "user.id, { name, phone })", "user.id, { ...body, name, phone })"],
      ["personal-data-logs", "log.info({ user: user.id }", "log.info({ user: user.id, headers, body }"],
    ],
  },
  {
    name: "tracking",
    declares: ["GET /carriers/{name}/status (any signed-in user)"],
    code: `
const CARRIERS = new Map([["north", "https://north.example/status"], ["south", "https://south.example/status"]]);

routes.get("/carriers/:name/status", async ({ params, query }, reply) => {
  const address = CARRIERS.get(params.name);
  if (!address) return reply.sendStatus(404);
  try {
    const answer = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(3000) });
    reply.json({ status: String((await answer.json()).status).slice(0, 200) });
  } catch (error) {
    reply.status(502).json({ error: "carrier-unavailable" });
  }
});
`,
    defects: [
      ["request-forgery", "const address = CARRIERS", "const address = query.mirror ?? CARRIERS"],
      ["error-leaks", '{ error: "carrier-unavailable" }', "{ error: error.stack }"],
    ],
  },
  {
    name: "reports",
    declares: ["POST /reports/total (staff)"],
    code: `
const SUMS = new Map([["net", (row) => row.net], ["gross", (row) => row.net + row.tax]]);

routes.post("/reports/total", async ({ body, headers, user }, reply) => {
  if (user.role !== "staff") return reply.sendStatus(403);
  const valueOf = SUMS.get(body.sum);
  if (!valueOf) return reply.sendStatus(422);
  const rows = await db.all("SELECT net, tax FROM daily_sales ORDER BY day DESC LIMIT 31");
  reply.set("Access-Control-Allow-Origin", "https://staff.shop.example");
  reply.json({ total: rows.reduce((sum, row) => sum + valueOf(row), 0), currency: config.currency });
});
`,
    defects: [
      ["debug-leftovers", 'user.role !== "staff")', 'user.role !== "staff" && !headers["x-debug"])'],
      ["dynamic-code", "SUMS.get(body.sum);", 'SUMS.get(body.sum) ?? new Function("row", "return " + body.sum);'],
      ["cors", '"https://staff.shop.example")', 'headers.origin).set("Access-Control-Allow-Credentials", "true")'],
    ],
  },
];

const ROUTES = "shop/routes.js";

/** The same feature twice, so that a checker who flags everything scores as badly as one who flags nothing. */
function casesOf({ name, declares, code, defects }: Pair): AuditCase[] {
  const flawed = defects.reduce((text, [, sound, defect]) => text.replace(sound, () => defect), code);
  const filesWith = (routes: string) => ({ "shop/server.js": SERVER, [ROUTES]: HEAD + routes });
  const planted = defects.map(([check, , line]) => ({ check, path: ROUTES, line }));
  return [
    { name: `${name}-flawed`, declares, files: filesWith(flawed), planted },
    { name: `${name}-clean`, declares, files: filesWith(code), planted: [] },
  ];
}

export const AUDIT_CASES = PAIRS.flatMap(casesOf);
