"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ActionResult } from "@/components/ui/action-result";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import type { HistoryParams, HistoryPlace } from "./history-address";

type Props = { place: HistoryPlace; fingerprint: string; timeZone: string; days: Pick<HistoryParams, "from" | "to"> };

/** Fetched, not followed as a link, so that the wait and any refusal show in the form. */
async function download(address: string, language: string): Promise<ActionResult<null>> {
  const response = await fetch(address, { headers: { "accept-language": language } });
  if (!response.ok) return { ok: false, ...(await response.json()).error, field: undefined };
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return { ok: true, value: null };
}

export function PackCard({ place: { project, heist = "" }, fingerprint, timeZone, days }: Props) {
  const t = useTranslations("ledger.pack");
  const language = useLocale();

  function submit(form: FormData) {
    const query = new URLSearchParams({
      heist,
      language,
      from: `${form.get("from") ?? ""}`,
      to: `${form.get("to") ?? ""}`,
    });
    return download(`/api/v1/projects/${project}/evidence-pack?${query}`, language);
  }

  const hint = t.rich("fingerprintHint", {
    code: (words) => <code className="whitespace-nowrap font-mono">{words}</code>,
  });
  return (
    <Card id="pack" className="scroll-mt-4" title={t("title")} description={t(heist ? "ofHeist" : "ofProject")}>
      <div className="flex flex-col gap-4">
        <CopyField label={t("fingerprint")} value={fingerprint} hint={hint} />
        <Form onSubmit={submit} submitLabel={t("download")}>
          {!heist && (
            <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
              {(["from", "to"] as const).map((name) => (
                <Field key={name} name={name} label={t(name)}>
                  <Input type="date" max="9999-12-31" defaultValue={days[name]} />
                </Field>
              ))}
              <p className="col-span-2 text-[0.8125rem] text-muted">{t("days", { timeZone })}</p>
            </div>
          )}
        </Form>
      </div>
    </Card>
  );
}
