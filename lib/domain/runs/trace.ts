/** What a reviewer has in a live acceptance run. */
type LiveToolName =
  | "sign_in"
  | "open_page"
  | "read_page"
  | "act"
  | "screenshot"
  | "stop_dependency"
  | "start_dependency"
  | "check_accessibility"
  | "begin_scenario";

export type ToolName =
  | LiveToolName
  | "list_files"
  | "read_file"
  | "search_files"
  | "write_file"
  | "replace_in_file"
  | "delete_file"
  | "rename_file";

/** One use of a tool. */
export interface ToolCall {
  /** Null for a name that is not one of the tools. */
  tool: ToolName | null;
  /** The model's own words. They may hold a question that was never asked, so no browser gets them. */
  input: unknown;
  /** Set only where the snapshot really has this file or folder, so that it is never the model's own words. */
  path: string | null;
  outcome: "done" | "refused";
  characters: number;
}

export type Activity = { doing: "thinking" | "writing" } | { doing: "reading"; tool: ToolName; path: string | null };

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** Some of it was worked out from the length of the text, since the server gave no count. */
  estimated: boolean;
}

/** What an attempt by a model has done so far. */
export interface Trace extends Usage {
  calls: number;
  toolCalls: ToolCall[];
  /** What the server would not take, so that the attempt went on without it. */
  without: ("tools" | "schema")[];
  activity: Activity;
  promptHash?: string;
}

/** How the run loop follows an attempt while it goes on. */
export interface Watch {
  /** What the run's earlier attempts read. */
  earlier: ToolCall[];
  report(trace: Trace): Promise<void>;
  /** Asked between two calls. False ends the attempt. */
  mayGoOn(): Promise<boolean>;
}

/** About four ASCII characters make a token, and Japanese takes about one for each character. */
export function estimateTokens(text: string): number {
  const wide = text.replace(/\p{ASCII}+/gu, "").length;
  return Math.ceil((text.length - wide) / 4) + wide;
}
