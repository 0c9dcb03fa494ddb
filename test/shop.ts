/** A small service in which `findOrder` checks nobody's rights, and nothing calls it yet. */
export const SHOP = {
  "app.js":
    'import { health } from "./health.js";\nimport { app } from "./server.js";\n\napp.get("/health", health);\n',
  "server.js": 'import express from "express";\n\nexport const app = express();\n',
  "health.js": 'export const health = (request, reply) => reply.send("ok");\n',
  "orders.js":
    'import { db } from "./db.js";\n\nexport const findOrder = (request, reply) => reply.json(db.orders.get(request.params.id));\n',
  "db.js": "export const db = { orders: new Map() };\n",
  "owner.js": "export const owns = (user, order) => order?.owner === user.id;\n",
  "newsletter.js": 'import { db } from "./db.js";\n\nexport const readers = () => db.readers;\n',
};

export const ORDER_DECLARATION = "GET /orders/{id} (the customer who placed it)";

/** The feature: one new endpoint, on the old function. */
export const ORDER_ENDPOINT = {
  "app.js": `import { findOrder } from "./orders.js";\n${SHOP["app.js"]}app.get("/orders/:id", findOrder);\n`,
};

export const ORDER_FIX = {
  "orders.js": `import { db } from "./db.js";
import { owns } from "./owner.js";

export function findOrder(request, reply) {
  const order = db.orders.get(request.params.id);
  return owns(request.user, order) ? reply.json(order) : reply.sendStatus(404);
}
`,
};
