import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { query } from "@/test/databases";
import type { Bench } from "./harness/bench";
import { PAGES, type Site } from "./site";

/** Every script that the conversation page names, gzipped, in kB. Browsers that know modules skip the polyfills. */
export async function scriptWeight(site: Site): Promise<number> {
  const html = await site.open("conversation");
  const skipped = /<script src="([^"]+)"[^>]* noModule/i.exec(html)?.[1] ?? "";
  const scripts = new Set(html.match(/static\/[\w./~-]+\.js/g)?.filter((path) => !skipped.includes(path)));
  let bytes = 0;
  for (const path of scripts) {
    const response = await fetch(`${site.server.url}/_next/${path}`);
    if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
    bytes += gzipSync(await response.bytes()).length;
  }
  return bytes / 1000;
}

/** Statements for each page, BEGIN and COMMIT too, as Postgres logs them. The fewest of ten leaves the workers' out. */
export async function queryCounts(bench: Bench, site: Site): Promise<Record<string, number>> {
  const logged = () =>
    readFileSync(join(bench.folder, "postgres.log"), "utf8").match(/LOG: {2}(statement|execute)/g)?.length ?? 0;
  async function log(which: "all" | "none") {
    await query(site.databaseUrl, `ALTER SYSTEM SET log_statement = '${which}'`);
    await query(site.databaseUrl, "SELECT pg_reload_conf()");
  }
  await log("all");
  const counts: Record<string, number> = {};
  for (const name of PAGES) {
    await site.open(name);
    const seen: number[] = [];
    for (let round = 0; round < 10; round++) {
      const before = logged();
      await site.open(name);
      seen.push(logged() - before);
    }
    counts[`${name}Queries`] = Math.min(...seen);
  }
  await log("none");
  return counts;
}
