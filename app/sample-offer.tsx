import { getTranslations } from "next-intl/server";
import { Form } from "@/components/ui/form";
import { loadSampleAction } from "./sample-actions";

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
