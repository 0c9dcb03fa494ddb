import { readDb } from "./client";

/** One query by a key that no row has. */
export async function probeDatabase(): Promise<void> {
  await readDb().project.findUnique({ where: { id: "" }, select: { id: true } });
}
