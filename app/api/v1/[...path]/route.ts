import { handleRequest } from "@/lib/api/handle-request";

async function handle(request: Request, { params }: { params: Promise<{ path: string[] }> }) {
  return handleRequest(request, (await params).path);
}

export { handle as DELETE, handle as GET, handle as PATCH, handle as POST, handle as PUT };
