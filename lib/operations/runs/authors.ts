import type { Prisma } from "@/lib/db/generated/client";

/** Selects who wrote a Grilling's accepted outputs, for a download. */
export const AUTHORS = {
  where: { status: "accepted" },
  select: { role: true, seat: true, model: true, holder: true },
  orderBy: { position: "asc" },
} as const satisfies Prisma.AgentRunFindManyArgs;
