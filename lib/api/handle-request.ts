import { unwrap } from "@/lib/domain/refusal";
import { findRoute } from "./find-route";
import { readBody, readReport } from "./read-body";
import { requestCaller } from "./request-caller";
import { json, respond } from "./respond";

/** The REST adapter over the operations. */
export function handleRequest(request: Request, segments: string[]): Promise<Response> {
  return respond(request, async () => {
    const { route, params } = findRoute(request.method === "HEAD" ? "GET" : request.method, segments);
    const caller = await requestCaller(request);
    const call = async (fields: object) =>
      json(unwrap(await route.operation(caller, { ...fields, ...params } as never)), route.status);
    const query = Object.fromEntries(new URL(request.url).searchParams);
    if (route.sends) return route.sends.reply(caller, { ...query, ...params } as never, request);
    if (route.method === "GET") return call(query);

    // A stranger's body is never read.
    unwrap(await route.operation.admits(caller, params));
    return call(route.body ? { ...query, [route.body]: await readReport(request) } : await readBody(request));
  });
}
