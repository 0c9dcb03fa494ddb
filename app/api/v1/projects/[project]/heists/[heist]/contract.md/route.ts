import { markdownDownload } from "@/lib/api/markdown-download";
import { requestCaller } from "@/lib/api/request-caller";
import { respond } from "@/lib/api/respond";
import { unwrap } from "@/lib/domain/refusal";
import { exportContract } from "@/lib/operations/contract/read-contract";

export function GET(request: Request, { params }: { params: Promise<{ project: string; heist: string }> }) {
  return respond(request, async () => {
    const version = new URL(request.url).searchParams.get("version") ?? undefined;
    const input = { ...(await params), version };
    return markdownDownload(unwrap(await exportContract(await requestCaller(request), input)));
  });
}
