import { requestCaller } from "@/lib/api/request-caller";
import { respond } from "@/lib/api/respond";
import { unwrap } from "@/lib/domain/refusal";
import { downloadChange } from "@/lib/operations/implementer/take-change";

type Params = Promise<{ project: string; feature: string; change: string }>;

export function GET(request: Request, { params }: { params: Params }) {
  return respond(request, async () => {
    const asked = new URL(request.url).searchParams;
    // The cast checks nothing: the operation validates its input.
    const input = {
      ...(await params),
      form: (asked.get("form") ?? "patch") as "patch",
      repository: asked.get("repository"),
    };
    const { fileName, bytes } = unwrap(await downloadChange(await requestCaller(request), input));
    return new Response(new Uint8Array(bytes), {
      headers: {
        "content-type": "application/octet-stream",
        "content-disposition": `attachment; filename="${fileName}"`,
        "cache-control": "no-store",
      },
    });
  });
}
