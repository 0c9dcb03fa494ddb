"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Action } from "./action-result";
import { Badge } from "./badge";
import { Form } from "./form";

type Props = {
  onSubmit: Action<FormData>;
  onSuccess?: () => void;
  submitLabel?: string;
  resetOnSuccess?: boolean;
  children: ReactNode;
};

/** A form that stays on its page, and says that it was saved until something is changed again. */
export function SaveForm({ submitLabel, onSubmit, onSuccess, ...props }: Props) {
  const t = useTranslations("common");
  const [saved, setSaved] = useState(false);
  return (
    <Form
      {...props}
      submitLabel={submitLabel ?? t("save")}
      secondary={<span role="status">{saved && <Badge tone="success">{t("saved")}</Badge>}</span>}
      onChange={() => setSaved(false)}
      onSubmit={(form) => {
        setSaved(false);
        return onSubmit(form);
      }}
      onSuccess={() => {
        setSaved(true);
        onSuccess?.();
      }}
    />
  );
}
