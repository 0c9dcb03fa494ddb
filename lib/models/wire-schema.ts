import type { JSONSchema7 } from "ai";
import { z } from "zod";

const BOUNDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "exclusiveMinimum"];

/**
 * A schema in the part of JSON Schema that all providers take. Anthropic refuses bounds, Gemini refuses many of them
 * together, and a server that enforces `maxLength` cuts a sentence short. So they become words for the model, and are
 * checked afterwards like any other rule.
 */
export function wireSchema(schema: z.ZodType, io: "input" | "output" = "output"): JSONSchema7 {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    target: "draft-7",
    io,
    override({ jsonSchema: node }) {
      const words = [
        node.description,
        node.maxLength && `At most ${node.maxLength} characters.`,
        node.maxItems && `${node.minItems ?? 0} to ${node.maxItems} items.`,
      ].filter(Boolean);
      // Strict providers want every field, even one that other seats may leave out.
      if (io === "output" && node.properties) node.required = Object.keys(node.properties);
      for (const bound of BOUNDS) delete node[bound];
      if (words.length > 0) node.description = words.join(" ");
    },
  });
  return json as JSONSchema7;
}

/** A tool's arguments in strict form: a closed object with every field required, where null stands for "left out". */
export function toolSchema(input: z.ZodType): JSONSchema7 {
  const { properties = {}, required = [] } = wireSchema(input, "input");
  const strict = Object.entries(properties).map(([name, field]) => {
    const { default: _, description, ...type } = field as JSONSchema7;
    return [name, { ...(required.includes(name) ? type : { anyOf: [type, { type: "null" }] }), description }];
  });
  const fields = Object.fromEntries(strict);
  return { type: "object", properties: fields, required: Object.keys(fields), additionalProperties: false };
}
