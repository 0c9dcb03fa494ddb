import { markdownDownload } from "@/lib/api/markdown-download";
import { requestCaller } from "@/lib/api/request-caller";
import { respond } from "@/lib/api/respond";
import { unwrap } from "@/lib/domain/refusal";
import { exportConclusions } from "@/lib/operations/heists/export-conclusions";

export function GET(request: Request, { params }: { params: Promise<{ project: string; heist: string }> }) {
  return respond(request, async () => {
    const grilling = new URL(request.url).searchParams.get("grilling") ?? undefined;
    const input = { ...(await params), grilling };
    return markdownDownload(unwrap(await exportConclusions(await requestCaller(request), input)));
  });
}
