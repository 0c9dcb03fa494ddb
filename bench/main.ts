import { parseArgs } from "node:util";
import { say } from "@/bin/system/launch-error.mjs";
import { cleanEnvironment } from "@/test/clean-environment";
import { type Figures, withBench } from "./harness/bench";
import { PARTS } from "./parts";

function chosen(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: "boolean" } },
    allowPositionals: true,
    strict: false,
  });
  const flags = Object.keys(values).filter((flag) => flag !== "json");
  const names = PARTS.map(({ name }) => name);
  const unknown = [...flags.map((flag) => `--${flag}`), ...positionals.filter((name) => !names.includes(name))];
  if (unknown.length > 0) {
    say(`The benchmarks know no "${unknown[0]}": give --json, and any of ${names.join(", ")}.`);
    process.exit(2);
  }
  const parts = PARTS.filter(({ name, onRequest }) => (positionals.length ? positionals.includes(name) : !onRequest));
  return { json: values.json === true, parts };
}

const rounded = (value: number) => (Math.abs(value) >= 100 ? Math.round(value) : Number(value.toFixed(2)));

const { json, parts } = chosen(process.argv.slice(2));
cleanEnvironment(process.env);
const all: Figures = {};
for (const { name, run } of parts) {
  say(`Running ${name}…`);
  for (const [key, value] of Object.entries(await withBench(run))) {
    all[key] = rounded(value);
    console.log(`${key.padEnd(32)}${all[key]}`);
  }
}
if (json) console.log(JSON.stringify(all));
