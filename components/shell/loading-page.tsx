import { useTranslations } from "next-intl";
import type { ComponentProps } from "react";
import { Skeleton, SkeletonRows } from "@/components/ui/skeleton";
import { Page } from "./page";

/** Stands in for a page that has a title of its own, and so for that heading too. */
export function LoadingPage({ width }: Pick<ComponentProps<typeof Page>, "width">) {
  const t = useTranslations("common");
  return (
    <Page width={width}>
      <h1 className="sr-only">{t("loading")}</h1>
      <Skeleton className="h-7 w-56" />
      <SkeletonRows rows={6} />
    </Page>
  );
}
