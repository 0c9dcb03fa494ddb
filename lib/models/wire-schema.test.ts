import { describe, expect, test } from "vitest";
import { z } from "zod";
import { OUTPUT_SCHEMAS } from "@/lib/domain/grilling/outputs";
import { wireSchema } from "./wire-schema";

const TAKEN_BY_ALL = [
  "type",
  "description",
  "properties",
  "required",
  "additionalProperties",
  "items",
  "enum",
  "anyOf",
];
const ANTHROPIC_MOST_UNIONS = 16;

function nodesOf(node) {
  const children = [
    ...Object.values(node.properties ?? {}),
    ...(node.anyOf ?? []),
    ...(node.items ? [node.items] : []),
  ];
  return [node, ...children.flatMap(nodesOf)];
}

describe.each(Object.entries(OUTPUT_SCHEMAS))("the %s's schema", (_, schema) => {
  const nodes = nodesOf(wireSchema(schema));

  test("uses only keywords that every provider takes", () => {
    expect(nodes.flatMap(Object.keys).filter((keyword) => !TAKEN_BY_ALL.includes(keyword))).toEqual([]);
    expect(nodes.filter((node) => node.anyOf && node.type)).toEqual([]);
  });

  test("is strict: closed objects, with every field required", () => {
    expect(nodes[0].type).toBe("object");
    for (const node of nodes.filter(({ properties }) => properties)) {
      expect(node).toMatchObject({ additionalProperties: false, required: Object.keys(node.properties) });
    }
  });

  test("has few enough unions for Anthropic", () => {
    const unions = nodes.filter((node) => node.anyOf || Array.isArray(node.type));
    expect(unions.length).toBeLessThanOrEqual(ANTHROPIC_MOST_UNIONS);
  });
});

test("says each bound in words, once", () => {
  const title = z.string().min(1).max(80);
  const schema = z.object({ titles: z.array(title).min(1).max(4), own: title.describe("Its name."), at: z.int() });
  expect(wireSchema(schema).properties).toEqual({
    titles: {
      type: "array",
      description: "1 to 4 items.",
      items: { type: "string", description: "At most 80 characters." },
    },
    own: { type: "string", description: "Its name. At most 80 characters." },
    at: { type: "integer" },
  });
});
