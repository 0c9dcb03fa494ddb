import { registerDownload } from "@/lib/api/register-download";

export const GET = registerDownload("sarif");
