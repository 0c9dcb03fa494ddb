import type { ModelRequest } from "./model-request";
import type { Reply, ToolCalls } from "./model-server";

export type Calls = ToolCalls["toolCalls"];

export const writing = (files: Record<string, string>, repository = "shop"): Calls =>
  Object.entries(files).map(([path, text]) => ({ name: "write_file", input: { path: `${repository}/${path}`, text } }));

/** An implementer that makes these calls, eight in a step, and then replies. */
export const implementing =
  (calls: Calls, reply: object = {}) =>
  ({ toolResults: { length } }: ModelRequest): Reply =>
    length < calls.length
      ? { toolCalls: calls.slice(length, length + 8) }
      : { summary: "Added the endpoint.", finished: true, ...reply };

/** A digester that keeps each passage that says "must" or "never", and leaves out the rest. */
export function digesting({ message }: ModelRequest): Reply {
  const passages = [...message.matchAll(/^\[(\d+)\] (.*)$/gm)].map(([, number, text = ""]) => ({
    text,
    passages: [Number(number)],
  }));
  const isRule = ({ text }: { text: string }) => /must|never/i.test(text);
  return {
    rules: passages.filter(isRule),
    withoutRules: passages.filter((one) => !isRule(one)).flatMap((one) => one.passages),
  };
}

export const CONVENTIONS = [
  "# House rules",
  "Every handler must call `owns` before it replies.",
  "The shop began as a weekend project, and grew from there. ".repeat(40).trim(),
  "Never log an order's address.",
].join("\n\n");
