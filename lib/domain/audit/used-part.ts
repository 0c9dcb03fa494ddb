const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const KEYWORDS = new Set(["import", "from", "as", "type", "const", "let", "var"]);
const DEFINITION = /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:function\*?|class|def)\s+([\p{L}\w$]+)/mu;
const ASSIGNMENT = /^(?:export\s+)?(?:(?:const|let|var)\s+([^=]{1,2000})|([\p{L}\w$]+)[^=(\n]{0,200})=/u;
// Middleware guards a route without being named by it, and these imports bind no name that could be looked for.
const ALWAYS =
  /\.(use|addHook|register|add_middleware|middleware)\((?!\s*["'`]\/\w)|before_request|^import\s*["']|^require\(|import \*$/m;

interface Statement {
  text: string;
  lastLine: number;
}

/** A file's top-level statements, told apart by indentation. */
function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let decorated = false;
  for (const [index, line] of text.split("\n").entries()) {
    const begins = /^[^\s)\]}.{]/.test(line);
    const last = statements.at(-1);
    if (last && (!begins || decorated)) Object.assign(last, { text: `${last.text}\n${line}`, lastLine: index + 1 });
    else statements.push({ text: line, lastLine: index + 1 });
    if (begins) decorated = line.startsWith("@");
  }
  return statements;
}

function namesBoundBy(text: string): string[] {
  const imported = /^(?:from\s+\S+\s+)?import\b([^"']*)/.exec(text)?.[1];
  const bound = imported ?? ASSIGNMENT.exec(text)?.slice(1).join(" ") ?? DEFINITION.exec(text)?.[1] ?? "";
  return (bound.replace(/(#|\/\/).*/g, "").match(WORD) ?? []).filter((word) => !KEYWORDS.has(word));
}

/**
 * The statements at these lines, with every statement of the file that they use. One file often wires all of a
 * product's routes, and following all of its imports would put the whole product in every audit.
 */
export function usedPart(text: string, lines: number[]): string {
  const statements = statementsOf(text);
  const binding = Map.groupBy(
    statements.flatMap((statement) => namesBoundBy(statement.text).map((name) => ({ name, statement }))),
    ({ name }) => name,
  );
  const used = new Set([
    ...lines.flatMap((line) => statements.find(({ lastLine }) => lastLine >= line) ?? []),
    ...statements.filter((statement) => ALWAYS.test(statement.text)),
  ]);
  // A set also visits what is added to it on the way.
  for (const statement of used) {
    // An import that binds several names does not use them.
    if (/^(import|from)\s/.test(statement.text)) continue;
    for (const word of statement.text.replace(/"[^"\n]*"|'[^'\n]*'/g, "").match(WORD) ?? []) {
      for (const bound of binding.get(word) ?? []) used.add(bound.statement);
      binding.delete(word);
    }
  }
  return [...used].map((statement) => statement.text).join("\n");
}
