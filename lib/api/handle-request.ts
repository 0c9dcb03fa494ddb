import type { Delivery } from "@/lib/db/transact";
import { unwrap } from "@/lib/domain/refusal";
import { findRoute } from "./find-route";
import { openApiDocument } from "./openapi/document";
import { readBody, readReport } from "./read-body";
import { requestCaller } from "./request-caller";
import { json, respond } from "./respond";
import { writeOnce } from "./write-once";

let described: object | undefined;
const document = () => (described ??= openApiDocument());

/** The REST adapter over the operations. */
export function handleRequest(request: Request, segments: string[]): Promise<Response> {
  return respond(request, async () => {
    const method = request.method === "HEAD" ? "GET" : request.method;
    if (method === "GET" && segments.join("/") === "openapi.json") return json(document());
    const { route, params } = findRoute(method, segments);
    const caller = await requestCaller(request);
    const query = Object.fromEntries(new URL(request.url).searchParams);
    if (route.sends) return route.sends.reply(caller, { ...query, ...params } as never, request);
    if (route.method === "GET") return json(unwrap(await route.operation(caller, { ...query, ...params } as never)));

    // A stranger's body is never read.
    unwrap(await route.operation.admits(caller, params));
    const file = route.body && (await readReport(request));
    const fields = { ...(file ? query : await readBody(request)), ...params };
    const input = route.body ? { ...fields, [route.body]: file } : fields;
    const call = async (delivery?: Delivery) => unwrap(await route.operation(caller, input as never, delivery));
    const { id, status = 200 } = route;
    const key = request.headers.get("idempotency-key");
    if (key === null || caller === null) return json(await call(), status);
    return writeOnce(key, { request, caller, sent: { route: id, fields, file }, status, call });
  });
}
