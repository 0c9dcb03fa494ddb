import { json } from "@/lib/api/respond";
import { readDb } from "@/lib/db/client";

export const dynamic = "force-dynamic";

export async function GET() {
  try {
    await readDb().$queryRaw`SELECT 1`;
    return json({ status: "ok" });
  } catch {
    return json({ error: { code: "database", message: "The database does not answer." } }, 503);
  }
}
