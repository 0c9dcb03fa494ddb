import { handleMcp } from "@/lib/mcp/handle-mcp";

export { handleMcp as DELETE, handleMcp as GET, handleMcp as POST };
