import { z } from "zod";
import { ROLES, type Role } from "../access";
import { refuse } from "../refusal";

/** Each role once, in the usual order. */
export const inOrder = (roles: readonly string[]): Role[] => ROLES.filter((role) => roles.includes(role));

export const Roles = z.array(z.enum(ROLES)).min(1).transform(inOrder);

export interface Membership {
  userId: string;
  name: string;
  email: string;
  roles: Role[];
  disabled: boolean;
}

export const isActingOwner = (member: Membership) => member.roles.includes("owner") && !member.disabled;

/** Refuses to take the owner role from a member whom the project, or an unfinished heist, cannot do without. */
export function checkStepsDown(member: Membership, all: readonly Membership[], donOf: readonly string[]): void {
  if (!all.some((other) => other.userId !== member.userId && isActingOwner(other))) refuse("last-owner");
  const [heist] = donOf;
  if (heist !== undefined) refuse("still-the-don", { name: member.name, heist });
}
