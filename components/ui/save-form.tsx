"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, use, useState } from "react";
import type { Action } from "./action-result";
import { Badge } from "./badge";
import { Form } from "./form";
import { FormContext } from "./form-context";

type Props = {
  onSubmit: Action<FormData>;
  onSuccess?: () => void;
  submitLabel?: string;
  resetOnSuccess?: boolean;
  children: ReactNode;
};

/** The action answers before the refreshed page shows, and until then the button still spins. */
function SavedStatus({ saved }: { saved: boolean }) {
  const t = useTranslations("common");
  const { pending } = use(FormContext);
  return <span role="status">{saved && !pending && <Badge tone="success">{t("saved")}</Badge>}</span>;
}

/** A form that stays on its page, and says that it was saved until something is changed again. */
export function SaveForm({ submitLabel, onSubmit, onSuccess, ...props }: Props) {
  const t = useTranslations("common");
  const [saved, setSaved] = useState(false);
  return (
    <Form
      {...props}
      submitLabel={submitLabel ?? t("save")}
      secondary={<SavedStatus saved={saved} />}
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
