/** The paths of the file citations anywhere in an output whose shape has not been checked yet. */
export function citedPaths(output: unknown): string[] {
  const paths = new Set<string>();
  const values = [output];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    const cites = "source" in value && value.source === "file";
    if (cites && "path" in value && typeof value.path === "string") paths.add(value.path.trim());
    for (const inner of Object.values(value)) values.push(inner);
  }
  return [...paths];
}
