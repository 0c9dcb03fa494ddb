const MOST_STATEMENTS = 400;
/** A statement with more holds a list, and so has a text for each length. */
const MOST_ARGUMENTS = 24;

/** Names statements so that each connection parses and plans them once. Those beyond the limits go unnamed, as "". */
export function statementNamer() {
  const names = new Map<string, string>();
  return ({ sql, args }: { sql: string; args: unknown[] }): string => {
    const fits = names.size < MOST_STATEMENTS && args.length > 0 && args.length <= MOST_ARGUMENTS;
    if (fits && !names.has(sql)) names.set(sql, `s${names.size}`);
    return names.get(sql) ?? "";
  };
}
