import type { Operation } from "@/lib/operations/operation";

export interface Route {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** Under `/api/v1`. Each `{name}` becomes that field of the operation's input, beside the query and the body. */
  path: string;
  operation: Operation<never, unknown>;
  /** 200 unless given. */
  status?: 201;
}
