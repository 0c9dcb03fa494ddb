import { getTranslations } from "next-intl/server";
import { Form } from "@/components/ui/form";
import { findSampleProject } from "@/lib/operations/home/sample-project";
import { load } from "./load";
import { loadSampleAction } from "./sample-actions";

/** Offered until this person has a whole sample. */
export async function SampleOffer({ begun }: { begun: boolean }) {
  if (begun && !(await load(findSampleProject, {})).sample?.halfMade) return null;
  const t = await getTranslations("home.sample");
  return (
    <div className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg border border-line-strong border-dashed p-4">
      <div className="grow basis-64">
        <h2 className="font-semibold">{t(begun ? "halfMade" : "title")}</h2>
        <p className="mt-0.5 text-muted">{t(begun ? "halfMadeHelp" : "description")}</p>
      </div>
      <Form onSubmit={loadSampleAction} submitLabel={t("load")} submitVariant="secondary" />
    </div>
  );
}
