import { KEY_HOURS } from "@/lib/db/idempotency-keys";
import { REFUSALS } from "@/lib/domain/refusal-statuses";
import { ROUTES_BY_TAG } from "../find-route";
import { KEY_PATTERN } from "../write-once";
import { describeRoute } from "./describe-route";
import { jsonSchemaOf } from "./json-schema";
import { ErrorReply } from "./reply-parts";

const ERRORS = {
  401: "The caller is unknown.",
  403: "The caller may not do this.",
  404: "It is not there, or in a project of which the caller is no member.",
  409: "It is against a rule, or stale.",
  413: "It is too large. The message names the limit.",
  422: "It is malformed.",
  429: "It was asked too often.",
  503: "The database does not answer.",
};
const RETRY_AFTER = { "Retry-After": { description: "The seconds to wait.", schema: { type: "integer" } } };

function describeError([status, description]: [string, string]) {
  const codes = Object.entries(REFUSALS).flatMap(([code, given]) => (given === Number(status) ? [code] : []));
  const content = { "application/json": { schema: { $ref: "#/components/schemas/Error" } } };
  const headers = status === "429" || status === "503" ? RETRY_AFTER : undefined;
  return [status, { description, headers, content, "x-codes": codes }];
}

const components = () => ({
  schemas: { Error: jsonSchemaOf(ErrorReply) },
  responses: Object.fromEntries(Object.entries(ERRORS).map(describeError)),
  parameters: {
    IdempotencyKey: {
      name: "Idempotency-Key",
      in: "header",
      description: `For ${KEY_HOURS} hours, a repeat does nothing and gets the first reply, with \`Idempotent-Replayed: true\`.`,
      schema: { type: "string", pattern: KEY_PATTERN.source },
    },
    LastEventId: { name: "Last-Event-ID", in: "header", schema: { type: "string" } },
  },
  securitySchemes: {
    token: { type: "http", scheme: "bearer", description: "A project's token. It has one scope." },
    session: {
      type: "apiKey",
      in: "cookie",
      name: "authjs.session-token",
      description: "A signed-in person. Over HTTPS the name begins with `__Secure-`. Writes need a matching `Origin`.",
    },
  },
});

/** The OpenAPI 3.1 document, made from the route table and the operations' own schemas. */
export function openApiDocument() {
  const paths: Record<string, Record<string, object>> = {};
  for (const [tag, routes] of Object.entries(ROUTES_BY_TAG)) {
    for (const route of routes) {
      paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: describeRoute(route, tag) };
    }
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Sekisho",
      version: "1",
      description:
        "Each operation says who gets past its access check. Its rules may refuse more: only the Don answers the Don's " +
        "question, and nobody checks their own work. Replies may gain fields, and their lists of values may grow.",
    },
    servers: [{ url: "/api/v1" }],
    tags: Object.keys(ROUTES_BY_TAG).map((name) => ({ name })),
    paths,
    components: components(),
  };
}
