import type { Signature } from "@/lib/domain/signature";
import { useWords } from "./use-words";

/** For async server components, which cannot call `useWords` themselves. */
export function SignatureName({ of }: { of: Signature }) {
  return useWords().name(of);
}
