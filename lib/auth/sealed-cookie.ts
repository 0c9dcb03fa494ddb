import { cookies, headers } from "next/headers";
import type { z } from "zod";
import { seal, unseal } from "@/lib/secrets";
import { isHttps } from "./origin";

/** A cookie that only this installation can read or make. */
export function sealedCookie<S extends z.ZodType>(name: string, schema: S, seconds: number) {
  async function place() {
    const secure = isHttps(await headers());
    return { name: secure ? `__Host-${name}` : name, secure, httpOnly: true, sameSite: "lax", path: "/" } as const;
  }
  return {
    async read(): Promise<z.output<S> | null> {
      const text = unseal((await cookies()).get((await place()).name)?.value ?? "");
      const kept = text?.startsWith(`${name} `) ? JSON.parse(text.slice(name.length)) : null;
      return kept?.until > Date.now() ? (schema.safeParse(kept.value).data ?? null) : null;
    },
    async write(value: z.output<S>): Promise<void> {
      const sealed = seal(`${name} ${JSON.stringify({ value, until: Date.now() + seconds * 1000 })}`);
      (await cookies()).set({ ...(await place()), value: sealed, maxAge: seconds });
    },
  };
}
