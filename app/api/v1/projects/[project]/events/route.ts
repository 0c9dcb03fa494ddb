import { requestCaller } from "@/lib/api/request-caller";
import { respond } from "@/lib/api/respond";
import { streamEvents } from "@/lib/api/stream-events";

export function GET(request: Request, { params }: { params: Promise<{ project: string }> }) {
  return respond(request, async () =>
    streamEvents(await requestCaller(request), (await params).project, request.headers.get("last-event-id")),
  );
}
