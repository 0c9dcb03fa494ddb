function parse(text: string): { value: unknown } | null {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return null;
  }
}

const OPENS_THINKING = /^\s*<think(?:ing)?>/;

/** Local models think aloud in tags. Some chat templates open the tag themselves, so only its end may be seen. */
function withoutThinking(text: string): string {
  const end = /<\/think(?:ing)?>/.exec(text);
  if (end) return text.slice(end.index + end[0].length);
  return OPENS_THINKING.test(text) ? "" : text;
}

function fenced(text: string): string {
  const start = /^```(?:json)?[ \t\r]*$/im.exec(text);
  return start ? text.slice(start.index + start[0].length, text.lastIndexOf("```")) : "";
}

const braced = (text: string) => text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);

const jsonIn = (text: string) => parse(text) ?? parse(braced(text)) ?? parse(fenced(text));

/** The JSON in a reply, even inside a fence or prose. Where there is none, the reply's text, which may be empty. */
export function readReply(reply: string): unknown {
  const text = withoutThinking(reply).trim();
  // What looks like the end of a thought may stand inside the JSON, in a reply that has no thinking.
  const whole = OPENS_THINKING.test(reply) ? null : jsonIn(reply.trim());
  const found = whole && /<\/think/.test(JSON.stringify(whole.value)) ? whole : jsonIn(text);
  return found ? found.value : text;
}
