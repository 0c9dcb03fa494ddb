import { unwrap } from "@/lib/domain/refusal";
import type { Operation } from "@/lib/operations/operation";
import type { Route } from "./route";

/** Without a name, a browser shows it rather than saves it. */
type Sent = { fileName?: string; content: string | Uint8Array };

/** The part of a route that sends an operation's value as a file. */
export function download<Value>(
  operation: Operation<never, Value>,
  type: string,
  fileOf: (value: Value) => Sent,
): Pick<Route, "operation" | "sends"> {
  const reply: NonNullable<Route["sends"]>["reply"] = async (caller, input) => {
    const { fileName, content } = fileOf(unwrap(await operation(caller, input)));
    // A proxy that rewrote an evidence pack would break its signature.
    const headers = new Headers({ "content-type": type, "cache-control": "no-store, no-transform" });
    if (fileName) headers.set("content-disposition", `attachment; filename="${fileName}"`);
    return new Response(typeof content === "string" ? content : new Uint8Array(content), { headers });
  };
  return { operation, sends: { type, reply } };
}

export const markdownDownload = (operation: Operation<never, { fileName: string; markdown: string }>) =>
  download(operation, "text/markdown; charset=utf-8", ({ fileName, markdown }) => ({ fileName, content: markdown }));
