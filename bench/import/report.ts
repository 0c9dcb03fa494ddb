import { sarif } from "@/test/sarif";

const RULES = 80;
const RESULTS_PER_FILE = 20;
const LEVELS = ["warning", "note", "warning", "error"];

/** A linter's report on a large code base, with the cited code. 100,000 results make about 36 MB. */
export function makeReport(size: number): Buffer<ArrayBuffer> {
  const results = Array.from({ length: size }, (_, index) => {
    const file = Math.floor(index / RESULTS_PER_FILE);
    return {
      rule: `security/rule-${(index * 7) % RULES}`,
      level: LEVELS[index % LEVELS.length],
      message: `The value 'field${index}' comes from the request and reaches a query without being checked.`,
      path: `packages/part-${file % 97}/src/handlers/handler-${file}.ts`,
      line: 10 + (index % RESULTS_PER_FILE) * 12,
      code: `  const rows = await store.find({ where: request.query.field${index} });`,
    };
  });
  const rules = Array.from({ length: RULES }, (_, index) => ({
    id: `security/rule-${index}`,
    shortDescription: { text: `Unchecked input, form ${index}` },
    properties: { tags: ["security", "injection"] },
  }));
  return Buffer.from(JSON.stringify(sarif(results, { tool: { driver: { name: "lint", rules } } })));
}
