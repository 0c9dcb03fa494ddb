export async function register(): Promise<void> {
  // Next replaces this very expression when it builds, which keeps the worker out of any other runtime's bundle.
  if (process.env.NEXT_RUNTIME !== "nodejs") return;
  const { startWorker } = await import("@/lib/agents/worker");
  await startWorker();
}
