import { Prisma } from "./generated/client";

/** For a JSON column. */
export const asJson = (value: unknown) => (value === null ? Prisma.DbNull : (value as Prisma.InputJsonValue));

/** For one that is never null. */
export const asPresentJson = (value: object) => value as Prisma.InputJsonValue;
