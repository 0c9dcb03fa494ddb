import { ClientError } from "./client-error";
import { printJson, styled, tell } from "./output";

/** Every client command exits 0 for yes, 1 for no, and this if it could not tell or do its work. */
export const COULD_NOT = 2;

function reportFailure(error: unknown, json = false): number {
  const known = error instanceof ClientError;
  const { code, message } = known ? error : { code: "crashed", message: `The command failed: ${error}` };
  tell(styled("red", "error: "), message);
  if (!known && error instanceof Error) for (const line of error.stack?.split("\n").slice(1) ?? []) tell(line);
  if (json) printJson({ error: { code, message } });
  return COULD_NOT;
}

/** Gives the work's exit code, or says why there is none. */
export async function runClient({ json }: { json?: boolean }, work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    return reportFailure(error, json);
  }
}
