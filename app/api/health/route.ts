import { json, refused } from "@/lib/api/respond";
import { readDb } from "@/lib/db/client";
import { OUTAGE } from "@/lib/domain/outage";

export const dynamic = "force-dynamic";

export async function GET(request: Request) {
  try {
    await readDb().$queryRaw`SELECT 1`;
    return json({ status: "ok" });
  } catch {
    return refused(request, OUTAGE);
  }
}
