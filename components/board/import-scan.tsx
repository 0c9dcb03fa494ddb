import { Upload } from "lucide-react";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import type { ActionResult } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formText } from "@/components/ui/form-text";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { MOST_REPORT_BYTES, SCAN_SCOPES, type ScanOutcome } from "@/lib/domain/scans/report";
import { useBoard } from "./board-context";
import { FeatureOptions } from "./feature-options";
import { useDraftFields } from "./use-draft-fields";

const ALWAYS = ["created", "unchanged", "resolved"] as const;
const IF_ANY = ["reopened", "inBaseline", "lapsed", "requested"] as const;
const TERMS = ["source", "scope", "branch", "commit", "root"];

function Outcome({ outcome }: { outcome: ScanOutcome }) {
  const t = useTranslations("scans.outcome");
  const { complete, notResolved, unplaced } = outcome;
  return (
    <div className="flex flex-col gap-4">
      <dl className="grid grid-cols-3 gap-2">
        {[...ALWAYS, ...IF_ANY.filter((name) => outcome[name] > 0)].map((name) => (
          <div key={name} className="flex flex-col justify-between rounded-md border px-3 py-2">
            <dt className="text-muted text-xs">{t(name)}</dt>
            <dd className="font-semibold text-lg tabular-nums">{t("count", { count: outcome[name] })}</dd>
          </div>
        ))}
      </dl>
      {!complete && <Notice tone="warning">{t("incomplete")}</Notice>}
      {complete && notResolved && <Notice tone="warning">{t("notResolved", notResolved)}</Notice>}
      {unplaced.length > 0 && <p className="text-muted">{t("unplaced", { findings: unplaced.join(", ") })}</p>}
    </div>
  );
}

export function ImportScan() {
  const t = useTranslations("scans.import");
  const tooLarge = useTranslations("refusals")("report-too-large", { limit: MOST_REPORT_BYTES / 2 ** 20 });
  const locale = useLocale();
  const router = useRouter();
  const { place, view } = useBoard();
  const { field } = useDraftFields(`${place.project}:scan`);
  const [open, setOpen] = useState(false);
  const [outcome, setOutcome] = useState<ScanOutcome | null>(null);

  // A report is too large for a server action, so it goes to the same route as a CI job's.
  async function upload(form: FormData): Promise<ActionResult<ScanOutcome>> {
    const body = form.get("report");
    if (body instanceof Blob && body.size > MOST_REPORT_BYTES) {
      return { ok: false, code: "report-too-large", message: tooLarge, field: "report" };
    }
    const feature = formText(form, "feature");
    const query = new URLSearchParams(TERMS.map((name) => [name, formText(form, name)]));
    const path = `/api/v1/projects/${place.project}${feature === BASELINE ? "" : `/features/${feature}`}/scans`;
    const response = await fetch(`${path}?${query}`, { method: "POST", body, headers: { "accept-language": locale } });
    const reply = await response.json();
    if (!response.ok) return { ok: false, field: "report", ...reply.error };
    router.refresh();
    return { ok: true, value: reply };
  }

  function start() {
    setOutcome(null);
    setOpen(true);
  }

  return (
    <>
      <Button aria-haspopup="dialog" onClick={start}>
        <Upload aria-hidden />
        {t("title")}
      </Button>
      <Dialog open={open} onOpenChange={setOpen} title={t("title")} description={t(outcome ? "done" : "description")}>
        {outcome ? (
          <div className="flex flex-col gap-4">
            <div role="status">
              <Outcome outcome={outcome} />
            </div>
            <Button autoFocus variant="primary" className="self-end" onClick={() => setOpen(false)}>
              {t("close")}
            </Button>
          </div>
        ) : (
          <Form onSubmit={upload} onSuccess={setOutcome} submitLabel={t("submit")} secondary={<DialogClose />}>
            <Field name="report" label={t("report")}>
              <Input
                required
                type="file"
                className="cursor-pointer file:mr-3 file:h-full file:border-control file:border-r file:pr-3 file:font-medium"
              />
            </Field>
            <Field name="feature" label={t("feature")} hint={view.mayImportBaseline && t("baselineHint")}>
              <Select required {...field("feature")}>
                <option value="">{t("choose")}</option>
                <FeatureOptions project={place.project} features={view.features} chosen={field("feature").value} />
                {view.mayImportBaseline && <option value={BASELINE}>{t("baseline")}</option>}
              </Select>
            </Field>
            <Field name="source" label={t("source")} hint={t("sourceHint")}>
              <Input required maxLength={100} autoComplete="off" spellCheck={false} {...field("source")} />
            </Field>
            <Field name="scope" label={t("scope")}>
              <Select {...field("scope", "full")}>
                {SCAN_SCOPES.map((scope) => (
                  <option key={scope} value={scope}>
                    {t(scope)}
                  </option>
                ))}
              </Select>
            </Field>
            <Disclosure summary={t("where")}>
              <div className="grid gap-4">
                {(["branch", "commit", "root"] as const).map((name) => (
                  <Field optional key={name} name={name} label={t(name)}>
                    <Input autoComplete="off" spellCheck={false} />
                  </Field>
                ))}
              </div>
            </Disclosure>
          </Form>
        )}
      </Dialog>
    </>
  );
}
