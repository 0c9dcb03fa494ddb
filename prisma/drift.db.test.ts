import { readFileSync } from "node:fs";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { expect, inject, test } from "vitest";
import { createDatabase, query } from "@/test/databases";

const schema = readFileSync(new URL("schema.prisma", import.meta.url), "utf8");

// The package's own entry imports this file as a module, which Node 22.12 cannot.
const wasm = readFileSync(new URL("../node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm", import.meta.url));
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

// What Prisma's language can say. Checks, triggers and partial indexes exist only in the migrations.
const catalogue = `
  WITH tables AS (
    SELECT oid, relname FROM pg_class
    WHERE relnamespace = 'public'::regnamespace AND relkind = 'r' AND relname <> '_prisma_migrations'
  )
  SELECT concat_ws(' ', 'column', relname || '.' || attname, format_type(atttypid, atttypmod),
    CASE WHEN attnotnull THEN 'NOT NULL' END, 'DEFAULT ' || pg_get_expr(adbin, adrelid)) AS line
  FROM tables JOIN pg_attribute ON attrelid = tables.oid AND attnum > 0 AND NOT attisdropped
  LEFT JOIN pg_attrdef ON adrelid = attrelid AND adnum = attnum
  UNION ALL
  SELECT pg_get_indexdef(indexrelid) FROM tables JOIN pg_index ON indrelid = tables.oid WHERE indpred IS NULL
  UNION ALL
  SELECT concat_ws(' ', relname, conname, pg_get_constraintdef(pg_constraint.oid))
  FROM tables JOIN pg_constraint ON conrelid = tables.oid WHERE contype IN ('p', 'f')
  UNION ALL
  SELECT concat_ws(' ', 'enum', enumtypid::regtype, string_agg(enumlabel, ',' ORDER BY enumsortorder))
  FROM pg_enum JOIN pg_type ON pg_type.oid = enumtypid WHERE typnamespace = 'public'::regnamespace GROUP BY enumtypid`;

const describeDatabase = async (url) => (await query(url, catalogue)).map((row) => row.line);

/** Prisma's own SQL for a schema, from the WebAssembly build of its engine, which needs no download. */
async function sqlFor(content, url) {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString: url, allowExitOnIdle: true }));
  const engine = await bindings.SchemaEngine.new({ datamodels: [["schema.prisma", content]] }, () => {}, adapter);
  const { stdout } = await engine.diff({
    from: { tag: "empty" },
    to: { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] },
    script: true,
    exitCode: null,
    filters: { externalTables: [], externalEnums: [] },
  });
  return stdout;
}

async function drift(content) {
  const { url } = await createDatabase(inject("postgres").url);
  await query(url, await sqlFor(content, url));
  const declared = await describeDatabase(url);
  const migrated = await describeDatabase(process.env.DATABASE_URL);
  return {
    onlyInSchema: declared.filter((line) => !migrated.includes(line)),
    onlyInMigrations: migrated.filter((line) => !declared.includes(line)),
  };
}

test("the schema and the migrations agree", async () => {
  expect(await drift(schema)).toEqual({ onlyInSchema: [], onlyInMigrations: [] });
});

test("a table, column, enum, index or foreign key that no migration makes is noticed", async () => {
  const { onlyInSchema } = await drift(`${schema}
    enum Shade {
      light
    }
    model Planted {
      id       Int       @id
      shade    Shade     @default(light)
      parentId Int?
      parent   Planted?  @relation("tree", fields: [parentId], references: [id])
      children Planted[] @relation("tree")
      @@index([shade])
    }`);
  expect(onlyInSchema).toEqual(
    expect.arrayContaining([
      'enum "Shade" light',
      "column Planted.parentId integer",
      expect.stringContaining('CREATE INDEX "Planted_shade_idx"'),
      expect.stringContaining('FOREIGN KEY ("parentId")'),
    ]),
  );
});
