"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formText } from "@/components/ui/form-text";
import { Input } from "@/components/ui/input";
import type { AuditFile } from "@/lib/domain/audit/audit-view";
import { FileText } from "./file-view";

/** For following a trail out of the scope, within the same snapshot. */
export function OtherFile({ read }: { read: Action<string, AuditFile> }) {
  const t = useTranslations("audit.scope");
  const [file, setFile] = useState<AuditFile | null>(null);
  return (
    <Disclosure summary={t("other")}>
      <div className="flex flex-col gap-3">
        <Form
          onSubmit={(form) => read(formText(form, "path"))}
          onSuccess={setFile}
          submitLabel={t("read")}
          submitVariant="secondary"
        >
          <Field name="path" label={t("path")} hint={t("pathHint")}>
            <Input required autoComplete="off" autoCapitalize="none" spellCheck={false} />
          </Field>
        </Form>
        {file && <FileText key={file.path} file={file} />}
      </div>
    </Disclosure>
  );
}
