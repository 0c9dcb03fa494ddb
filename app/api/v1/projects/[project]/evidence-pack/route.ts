import { requestCaller } from "@/lib/api/request-caller";
import { respond } from "@/lib/api/respond";
import { unwrap } from "@/lib/domain/refusal";
import { exportPack } from "@/lib/operations/ledger/export-pack";

export function GET(request: Request, { params }: { params: Promise<{ project: string }> }) {
  return respond(request, async () => {
    const input = { ...Object.fromEntries(new URL(request.url).searchParams), ...(await params) };
    const { fileName, html } = unwrap(await exportPack(await requestCaller(request), input));
    return new Response(html, {
      headers: {
        "content-type": "text/html; charset=utf-8",
        "content-disposition": `attachment; filename="${fileName}"`,
        // A proxy that rewrote the HTML would break its signature.
        "cache-control": "no-store, no-transform",
      },
    });
  });
}
