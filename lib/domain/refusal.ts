import type { Problem } from "./problem";
import type { REFUSALS } from "./refusal-statuses";

export type RefusalCode = keyof typeof REFUSALS;

export interface Refusal {
  code: RefusalCode;
  /** What the sentence is filled with. `field` is the path of the input at fault. */
  values: Record<string, string | number>;
  /** The rules that a seat's output broke. */
  problems?: Problem[];
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

function raise(refusal: Refusal): never {
  throw Object.assign(new Error(`refused: ${refusal.code}`), { refusal });
}

/** Ends the operation and rolls its transaction back. The caller gets the refusal as a value. */
export function refuse(code: RefusalCode, values: Refusal["values"] = {}): never {
  return raise({ code, values });
}

export function refuseOutput(code: "sent-back" | "broke-rules", problems: Problem[]): never {
  return raise({ code, values: {}, problems });
}

/** Told by its shape, since a process may hold several copies of this module. */
export function refusalIn(error: unknown): Refusal | null {
  return error instanceof Error && "refusal" in error ? (error.refusal as Refusal) : null;
}

export async function resultOf<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal) return { ok: false, refusal };
    throw error;
  }
}

/** For an operation that is made of others: the first refusal becomes its own. */
export function unwrap<T>(result: Result<T>): T {
  return result.ok ? result.value : raise(result.refusal);
}
