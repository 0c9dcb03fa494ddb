import type { Route } from "../route";
import { describeCallers } from "./describe-callers";
import { type JsonSchema, jsonSchemaOf, withoutNull } from "./json-schema";
import { replyOf } from "./replies";

const EVENTS =
  'Each event holds the ledger\'s newest sequence number, `{"sequence": 42}`, which is also its id. The first comes at once, ' +
  'unless `Last-Event-ID` is the newest. `progress` events, `{"heist": "slug"}`, say that a run has moved on, ' +
  "`database-away` that the database does not answer, and `signed-out` closes the stream.";

const shared = (kind: string, name: string | number) => ({ $ref: `#/components/${kind}/${name}` });

function parameter(name: string, place: "path" | "query", field: JsonSchema, required: boolean) {
  const { description, deprecated, ...schema } = withoutNull(field);
  return { name, in: place, required, description, deprecated, schema };
}

/** Each field of the operation's input is in the path, the query or the body. */
function describeInput(route: Route) {
  const { properties = {}, required = [], ...whole } = jsonSchemaOf(route.operation.input);
  const fields = properties as Record<string, JsonSchema>;
  const inPath = route.path.match(/(?<=\{)\w+/g) ?? [];
  const others = Object.entries(fields).filter(([name]) => !inPath.some((one) => one === name) && name !== route.body);
  const parameters = inPath.map((name) => parameter(name, "path", fields[name] ?? { type: "string" }, true));

  if (route.method === "GET" || route.body) {
    parameters.push(...others.map(([name, field]) => parameter(name, "query", field, required.includes(name))));
    const content = { "application/octet-stream": { schema: { type: "string", format: "binary" } } };
    const requestBody = route.body && { description: "The file, of at most 50 MB.", required: true, content };
    return { parameters, requestBody };
  }
  const needed = others.map(([name]) => name).filter((name) => required.includes(name));
  const schema = { ...whole, properties: Object.fromEntries(others), required: needed };
  const takesBody = others.length > 0 || Boolean(whole.additionalProperties);
  const requestBody = { required: needed.length > 0, content: { "application/json": { schema } } };
  return { parameters, requestBody: takesBody ? requestBody : undefined };
}

function describeReply({ sends, operation }: Route) {
  if (!sends) {
    const reply = replyOf(operation);
    const schema = reply ? jsonSchemaOf(reply) : { type: ["object", "null"] };
    return {
      description: "Done. The reply may hold more fields than are shown.",
      content: { "application/json": { schema } },
    };
  }
  const type = sends.type.replace(/;.*/, "");
  const binary = type.startsWith("text/") ? {} : { format: "binary" };
  const schema = type.endsWith("json") ? { type: "object" } : { type: "string", ...binary };
  return { description: type === "text/event-stream" ? EVENTS : "The file.", content: { [type]: { schema } } };
}

export function describeRoute(route: Route, tag: string) {
  const { parameters, requestBody } = describeInput(route);
  const writes = route.method !== "GET";
  const headers = [
    ...(writes ? ["IdempotencyKey"] : []),
    ...(route.sends?.type === "text/event-stream" ? ["LastEventId"] : []),
  ];
  const errors = [401, 403, 404, 409, 422, 503, ...(writes ? [413, 429] : [])];
  return {
    operationId: route.id,
    summary: route.summary,
    tags: [tag],
    ...describeCallers(route),
    parameters: [...parameters, ...headers.map((name) => shared("parameters", name))],
    requestBody,
    responses: {
      [route.status ?? 200]: describeReply(route),
      ...Object.fromEntries(errors.map((status) => [status, shared("responses", status)])),
    },
  };
}
