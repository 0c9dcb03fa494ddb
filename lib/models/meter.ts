import type { ToolCall, Trace, Usage, Watch } from "@/lib/domain/runs/trace";

const sum = (one: Usage, other: Usage): Usage => ({
  inputTokens: one.inputTokens + other.inputTokens,
  outputTokens: one.outputTokens + other.outputTokens,
  estimated: one.estimated || other.estimated,
});

/** Keeps an attempt's trace, and reports each change to it. */
export function meter(watch: Watch | undefined) {
  let ended: Usage = { inputTokens: 0, outputTokens: 0, estimated: false };
  let trace: Trace = { ...ended, calls: 0, toolCalls: [], without: [], activity: { doing: "thinking" } };

  async function report(change: Partial<Trace>) {
    trace = { ...trace, ...change };
    await watch?.report(trace);
  }

  return {
    /** The input counts from the start, so that a call whose process dies is not free. */
    beginCall(inputTokens: number) {
      // What it has just read stays on show while it thinks that over.
      const activity = trace.activity.doing === "reading" ? trace.activity : { doing: "thinking" as const };
      const usage = sum(ended, { inputTokens, outputTokens: 0, estimated: true });
      return report({ ...usage, calls: trace.calls + 1, activity });
    },
    writing: () => report({ activity: { doing: "writing" } }),
    endCall(usage: Usage) {
      ended = sum(ended, usage);
      return report(ended);
    },
    toolCall(call: ToolCall) {
      const { tool, path } = call;
      const activity = tool ? { doing: "reading" as const, tool, path } : trace.activity;
      return report({ toolCalls: [...trace.toolCalls, call], activity });
    },
    goWithout(part: Trace["without"][number]) {
      trace = { ...trace, without: [...trace.without, part] };
    },
    goesWithout: (part: Trace["without"][number]) => trace.without.includes(part),
    tokens: () => ({ inputTokens: ended.inputTokens, outputTokens: ended.outputTokens }),
  };
}
