"use client";

import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { Checkbox } from "@/components/ui/checkbox";
import { Form } from "@/components/ui/form";
import { SubmitButton } from "@/components/ui/submit-button";

type Props = { open: Action<FormData>; again: boolean; quiet?: boolean };

export function OpenAudit({ open, again, quiet }: Props) {
  const t = useTranslations("audit.panel");
  return (
    <Form onSubmit={open}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <SubmitButton variant={quiet ? "secondary" : "primary"}>
          {t(quiet ? "afresh" : again ? "again" : "open")}
        </SubmitButton>
        {again && <Checkbox name="whole" label={t("whole")} />}
      </div>
    </Form>
  );
}
