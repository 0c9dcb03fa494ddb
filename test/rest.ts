import { handleRequest } from "@/lib/api/handle-request";
import type { Caller } from "@/lib/operations/authorize";
import { requestAs } from "./request-scope";

/** Calls `/api/v1`, with JSON or a file's bytes. The test's file must replace `next/headers` with `request-scope`. */
export function rest(caller: Caller, method: string, path: string, body?: object, headers = {}): Promise<Response> {
  return requestAs(caller, { method, path: `/api/v1${path}`, body, headers }, (request) =>
    handleRequest(request, path.replace(/\?.*/, "").split("/").slice(1).map(decodeURIComponent)),
  );
}
