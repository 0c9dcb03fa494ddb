export interface Shown {
  rule?: string;
  message?: string;
  path?: string;
  line?: number;
  code?: string;
  level?: string;
  suppressions?: object[];
}

/** A SARIF log of one run. `run` adds to the run, or replaces its parts. */
export function sarif(shown: Shown[], run: object = {}) {
  const results = shown.map(
    ({ rule = "no-eval", message = "Avoid eval.", path = "src/a.ts", line = 10, code, ...rest }) => ({
      ruleId: rule,
      message: { text: message },
      locations: [
        { physicalLocation: { artifactLocation: { uri: path }, region: { startLine: line, snippet: { text: code } } } },
      ],
      ...rest,
    }),
  );
  return { version: "2.1.0", runs: [{ tool: { driver: { name: "lint" } }, results, ...run }] };
}
