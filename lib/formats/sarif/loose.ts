import { isObject } from "@/lib/domain/json";

// Real tools break the schema, so every value is read for what it is, and anything else counts as missing.

export type Loose = Record<string, unknown>;

export const LONGEST_TEXT = 4000;

const NOTHING: Loose = Object.freeze({});

export const object = (value: unknown): Loose => (isObject(value) ? value : NOTHING);

export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const objects = (value: unknown): Loose[] => list(value).map(object);

/** Cut to `limit`, and without what Postgres cannot store. */
export function text(value: unknown, limit = LONGEST_TEXT): string {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? value.slice(0, limit).toWellFormed().replaceAll("\0", "") : "";
}

/** A whole number from zero, also when it is written as text. */
export function count(value: unknown): number | null {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isInteger(number) && number >= 0 && number < 1e9 ? number : null;
}

export const at = (values: unknown, index: unknown): Loose => object(list(values)[count(index) ?? -1]);
