"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ActionResult } from "@/components/ui/action-result";
import { Form } from "@/components/ui/form";
import { SubmitButton } from "@/components/ui/submit-button";

type Props = { href: string; fileName: string; primary?: boolean; children: ReactNode };

/** Not a link: making the file takes a fetch of the repository, so the wait and any refusal are shown in place. */
export function DownloadButton({ href, fileName, primary, children }: Props) {
  const t = useTranslations("implementer.take");
  const language = useLocale();
  async function download(): Promise<ActionResult<null>> {
    const response = await fetch(href, { headers: { "accept-language": language } });
    if (!response.ok) {
      const body: { error?: { message?: string } } | null = await response.json().catch(() => null);
      return { ok: false, code: "download", message: body?.error?.message ?? t("failed") };
    }
    const url = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href: url, download: fileName }).click();
    URL.revokeObjectURL(url);
    return { ok: true, value: null };
  }
  return (
    <Form onSubmit={download}>
      <SubmitButton variant={primary ? "primary" : "secondary"} className="self-start">
        {children}
      </SubmitButton>
    </Form>
  );
}
