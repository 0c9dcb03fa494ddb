import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { getLocale, getTranslations } from "next-intl/server";
import type { ActionResult } from "@/components/ui/action-result";
import { Form } from "@/components/ui/form";
import { sessionCaller } from "@/lib/auth/session";
import { loadSample } from "@/lib/operations/home/load-sample";
import { actionError } from "./act";

async function loadSampleAction(): Promise<ActionResult> {
  "use server";
  const loaded = await loadSample(await sessionCaller(), await getLocale());
  if (!loaded.ok) return actionError(loaded.refusal);
  refresh();
  redirect(`/p/${loaded.value.project}`);
}

export async function SampleOffer() {
  const t = await getTranslations("home.sample");
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg border border-line-strong border-dashed p-4">
      <div className="grow basis-64">
        <h2 className="font-semibold">{t("title")}</h2>
        <p className="mt-0.5 text-muted">{t("description")}</p>
      </div>
      <Form onSubmit={loadSampleAction} submitLabel={t("load")} submitVariant="secondary" />
    </div>
  );
}
