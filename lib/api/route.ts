import type { Caller } from "@/lib/operations/authorize";
import type { Operation } from "@/lib/operations/operation";

export interface Route {
  /** The OpenAPI operation id. Generated clients name their methods after it, so it never changes. */
  id: string;
  summary: string;
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Under `/api/v1`. Each `{name}` becomes that field of the operation's input, beside the query and the body. */
  path: string;
  operation: Operation<never, unknown>;
  /** The body is a file, which becomes this field. The other fields then come from the query. */
  body?: "report";
  /** 200 unless given. */
  status?: 201;
  /** For a GET whose reply is a file or a stream: its media type, and what calls the operation and sends it. */
  sends?: { type: string; reply(caller: Caller, input: never, request: Request): Promise<Response> };
}
