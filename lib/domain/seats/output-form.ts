import { z } from "zod";

/** One field of a form that is derived from a role's output schema. A `nullable` one may be left out. */
export type FormNode = { nullable: boolean } & (
  | { type: "text"; most: number | null }
  | { type: "number" }
  | { type: "flag" }
  | { type: "choice"; values: string[] }
  | { type: "list"; item: FormNode; least: number; most: number | null }
  | { type: "group"; fields: [name: string, node: FormNode][] }
);

type JsonSchema = z.core.JSONSchema.JSONSchema;

function nodeOf(schema: JsonSchema, nullable = false): FormNode {
  const given = schema.anyOf?.filter(({ type }) => type !== "null");
  if (given?.length === 1 && given[0]) return nodeOf(given[0], true);
  if (schema.enum) return { nullable, type: "choice", values: schema.enum.map(String) };
  const [type, orNull] = [schema.type].flat();
  if (orNull === "null") return nodeOf({ ...schema, type }, true);
  switch (type) {
    case "string":
      return { nullable, type: "text", most: schema.maxLength ?? null };
    case "integer":
    case "number":
      return { nullable, type: "number" };
    case "boolean":
      return { nullable, type: "flag" };
    case "array": {
      const item = nodeOf(schema.items as JsonSchema);
      return { nullable, type: "list", item, least: schema.minItems ?? 0, most: schema.maxItems ?? null };
    }
    case "object": {
      const fields = Object.entries(schema.properties ?? {});
      return { nullable, type: "group", fields: fields.map(([name, field]) => [name, nodeOf(field as JsonSchema)]) };
    }
    default:
      throw new Error(`No field is known for the schema ${JSON.stringify(schema)}.`);
  }
}

export const formOf = (schema: z.ZodType): FormNode => nodeOf(z.toJSONSchema(schema) as JsonSchema);

export const fieldIn = (value: unknown, name: string): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;

/** What the form holds: this value as far as it fits, and blanks for the rest. A number is held as it was typed. */
export function fitted(node: FormNode, value: unknown): unknown {
  switch (node.type) {
    case "flag":
      return value === true;
    case "list":
      return (Array.isArray(value) ? value : Array.from({ length: node.least })).map((item) => fitted(node.item, item));
    case "group":
      if (node.nullable && !value) return null;
      return Object.fromEntries(node.fields.map(([name, field]) => [name, fitted(field, fieldIn(value, name))]));
    default:
      return typeof value === "string" ? value : "";
  }
}

/** The output that a filled form stands for. */
export function outputOf(node: FormNode, value: unknown): unknown {
  if (node.type === "list") return (value as unknown[]).map((item) => outputOf(node.item, item));
  if (node.type === "group") {
    return (
      value && Object.fromEntries(node.fields.map(([name, field]) => [name, outputOf(field, fieldIn(value, name))]))
    );
  }
  if (typeof value !== "string") return value;
  if (value.trim() === "" && (node.nullable || node.type === "number")) return null;
  // A Japanese keyboard types full-width digits.
  return node.type === "number" && /^\d{1,9}$/.test(value.normalize("NFKC").trim())
    ? Number(value.normalize("NFKC"))
    : value;
}

/** The field on screen that is nearest to a problem's path. The empty path is the form itself. */
export function nearestField(node: FormNode, value: unknown, path: string): string {
  const reached: string[] = [];
  for (const part of path.split(".")) {
    const inner = fieldIn(value, part);
    const field = node.type === "group" && node.fields.find(([name]) => name === part)?.[1];
    const next = node.type === "list" && /^\d+$/.test(part) ? node.item : field;
    if (!next || inner === undefined) continue;
    reached.push(part);
    [node, value] = [next, inner];
  }
  return reached.join(".");
}
