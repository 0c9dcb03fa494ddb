import { z } from "zod";
import type { Role } from "../access";
import { maybe, refusing } from "../input";
import { SEVERITIES, type Severity } from "../severity";

export const MOST_DAYS = 366;
export const DECIDING_ROLES = ["owner", "engineer", "auditor"] as const satisfies Role[];

/** A type alias, so that it can be stored as JSON. */
export type Policy = {
  deciders: Role[];
  /** The severities that take two people to tolerate, downgrade, move or refute. Critical is always among them. */
  twoPeople: Severity[];
  longestDays: Record<Severity, number>;
};

/** Gives each value once, in the order of `all`. */
const someOf = <T extends string>(all: readonly [T, ...T[]]) =>
  z.array(z.enum(all)).overwrite((given) => all.filter((one) => given.includes(one)));

/** What is left out stays as it is. */
export const PolicyChange = z.object({
  deciders: maybe(someOf(DECIDING_ROLES).min(1)),
  twoPeople: maybe(
    someOf(SEVERITIES).superRefine(refusing((given) => (given.includes("critical") ? null : ["critical-takes-two"]))),
  ),
  longestDays: maybe(z.partialRecord(z.enum(SEVERITIES), z.int().min(1).max(MOST_DAYS))),
});

export function bySeverity<T>(of: (severity: Severity) => T) {
  return Object.fromEntries(SEVERITIES.map((severity) => [severity, of(severity)])) as Record<Severity, T>;
}
