import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A schema that first looks at anything, in order to word a refusal, is described by what follows it. */
function described(schema: z.core.$ZodType): z.core.$ZodType {
  const isOpen = (first: z.core.$ZodType): boolean =>
    first instanceof z.ZodPipe ? isOpen(first.in) : first instanceof z.ZodCustom;
  return schema instanceof z.ZodPipe && isOpen(schema.in) ? schema.out : schema;
}

const requiredIn = ({ shape }: z.ZodObject) =>
  Object.keys(shape).filter((name) => !z.safeParse(z.object({ [name]: shape[name] }), {}).success);

/** What a caller sends, or with dates as text, what they get. Objects stay open, since replies may gain fields. */
export function jsonSchemaOf(schema: z.core.$ZodType): JsonSchema {
  const { $schema: _, ...converted } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodDate) Object.assign(jsonSchema, { type: "string", format: "date-time" });
      if (described(zodSchema) !== zodSchema) Object.assign(jsonSchema, jsonSchemaOf(described(zodSchema)));
      // Zod takes every field that is prepared before its check for an optional one.
      if (zodSchema instanceof z.ZodObject) jsonSchema.required = requiredIn(zodSchema);
      // These say only that it is an integer, or repeat the format at great length.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.format) delete jsonSchema.pattern;
    },
  });
  return converted;
}

/** An address cannot hold null: there, it is the same as leaving the parameter out. */
export function withoutNull(schema: JsonSchema): JsonSchema {
  const { anyOf, type, default: usual, ...rest } = schema;
  const [only, ...others] = anyOf?.filter((choice) => choice.type !== "null") ?? [];
  if (anyOf && (!only || others.length > 0)) return schema;
  const types = [type ?? []].flat().filter((name) => name !== "null");
  return {
    ...(only && withoutNull(only)),
    ...(types.length > 0 && { type: types.length === 1 ? types[0] : types }),
    ...rest,
    ...(usual !== null && usual !== undefined && { default: usual }),
  } as JsonSchema;
}
