import type { ModelRequest } from "./model-request";

/** The data in every fence of this name, in order. */
export const blocksIn = ({ message }: ModelRequest, name: string) =>
  [...message.matchAll(new RegExp(`^<(${name}-[0-9a-f]{16})>\\n([^]*?)\\n</\\1>$`, "gm"))].map((match) => match[2]);
export const dataIn = (request: ModelRequest, name: string) => JSON.parse(blocksIn(request, name)[0]);

/** A test for the first criterion of the shop's orders feature. */
export const ORDER_TEST = {
  "orders.test.js": 'test("finds an order", () => expect(get("/orders/1").id).toBe("1"));\n',
};
export const ROUTE = { path: "shop/app.js", quote: 'app.get("/orders/:id", findOrder);' };
const TESTED = {
  ...{ criterion: 1, coverage: "tested", reason: "It fails if another order comes back." },
  test: { path: "shop/orders.test.js", quote: 'expect(get("/orders/1").id).toBe("1")' },
};

export const gateResult = (gate: number, more = {}) => ({
  ...{ gate, tried: "Looked for a declared operation with no route.", evidence: [ROUTE] },
  ...{ coverages: gate === 6 ? [TESTED] : [], weakened: [], result: "met", finding: null, ...more },
});

/** Every gate in the brief is met, except as given by its number. */
export const gatesReply = (request: ModelRequest, changes = {}) => ({
  gates: dataIn(request, "gates").map(({ gate }) => gateResult(gate, changes[gate])),
});

export const LEAK = {
  ...{ title: "Anyone can read any order", severity: "high", detail: "No owner is checked.", returnGate: 8 },
  ...{ path: "shop/orders.js", quote: "db.orders.get(request.params.id)" },
};
export const LEAKING = { "object-authorisation": { result: "findings", findings: [LEAK] } };

/** Every check in the brief passes, except as given by its id, where null leaves it out. */
export const auditReply = (request: ModelRequest, changes = {}, ruling = "resolved") => ({
  checks: dataIn(request, "part")
    .checks.filter((id) => changes[id] !== null)
    .map((checkId) => ({
      checkId,
      detail: "Read it.",
      path: null,
      quote: null,
      findings: [],
      result: "pass",
      ...changes[checkId],
    })),
  earlierFindings: dataIn(request, "earlier").map(({ key }) => ({
    findingKey: key,
    reason: "The owner is checked.",
    ruling,
  })),
});

export const passingScript = (request: ModelRequest) =>
  String(request.task) === "audit" ? auditReply(request) : gatesReply(request);
