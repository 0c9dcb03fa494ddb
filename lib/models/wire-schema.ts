import type { JSONSchema7 } from "ai";
import { z } from "zod";

/**
 * A schema in the part of JSON Schema that all providers take. Anthropic refuses bounds, Gemini refuses many of them
 * together, and a server that enforces `maxLength` cuts a sentence short. So they become words for the model, and are
 * checked afterwards like any other rule.
 */
export function wireSchema(schema: z.ZodType): JSONSchema7 {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    override({ jsonSchema: node }) {
      const words = [
        node.description,
        node.maxLength && `At most ${node.maxLength} characters.`,
        node.maxItems && `${node.minItems ?? 0} to ${node.maxItems} items.`,
      ].filter(Boolean);
      // Strict providers want every field, even one that other seats may leave out.
      if (node.properties) node.required = Object.keys(node.properties);
      for (const bound of ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum"]) delete node[bound];
      // Strict schemas have no defaults: every field is required.
      delete node.default;
      if (words.length > 0) node.description = words.join(" ");
    },
  });
  return json as JSONSchema7;
}
