import { connection } from "next/server";
import { probeDatabase } from "@/lib/db/probe";

export const metadata = { robots: { index: false } };

/** The least that a page can cost, against which `npm run bench` measures the others. It shows nothing of the data. */
export default async function Floor() {
  await connection();
  await probeDatabase();
  return <main>floor</main>;
}
