import { headers } from "next/headers";
import { getTranslations } from "next-intl/server";
import { linkOrigin } from "@/lib/auth/origin";
import { ciRecipe } from "@/lib/formats/ci-recipe";

/** The workflow that is shown beside a new check token. */
export async function ciSnippet(project: string) {
  const t = await getTranslations("clearance.ci");
  return { label: t("label"), value: ciRecipe({ url: linkOrigin(await headers()), project }), hint: t("hint") };
}
