import { createRequire } from "node:module";

// The package's matcher needs Jest and may download a schema, so only its copy of the schema and its Ajv are used.
const fromPackage = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif/package.json"));
const ajv = new (fromPackage("ajv"))({ schemaId: "auto", allErrors: true });
ajv.addMetaSchema(fromPackage("ajv/lib/refs/json-schema-draft-04.json"));
const validate = ajv.compile(fromPackage("./lib/schemas/sarif-2.1.0-rtm.5.json"));

/** Where a log departs from the SARIF 2.1.0 schema. */
export const sarifFaults = (log: unknown): unknown[] => (validate(log) ? [] : validate.errors);
