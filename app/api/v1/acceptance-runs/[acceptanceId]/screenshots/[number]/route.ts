import { requestCaller } from "@/lib/api/request-caller";
import { respond } from "@/lib/api/respond";
import { unwrap } from "@/lib/domain/refusal";
import { readCapture } from "@/lib/operations/acceptance/read-acceptance";

export function GET(request: Request, { params }: { params: Promise<{ acceptanceId: string; number: string }> }) {
  return respond(request, async () => {
    const { png } = unwrap(await readCapture(await requestCaller(request), await params));
    return new Response(png, { headers: { "content-type": "image/png", "cache-control": "private, no-cache" } });
  });
}
