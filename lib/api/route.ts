import type { Operation } from "@/lib/operations/operation";

export interface Route {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Under `/api/v1`. Each `{name}` becomes that field of the operation's input, beside the query and the body. */
  path: string;
  operation: Operation<never, unknown>;
  /** The body is a file, which becomes this field. The other fields then come from the query. */
  body?: "report";
  /** 200 unless given. */
  status?: 201;
}
