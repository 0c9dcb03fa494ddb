import { Boxes } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { AddFeature } from "@/components/board/add-feature";
import { FeatureList } from "@/components/board/feature-list";
import { gatesHref } from "@/components/gates/gates-address";
import { ExportCard } from "@/components/imports/export-card";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { listFeatures } from "@/lib/operations/features/list-features";
import { addFeatureAction, editFeatureAction } from "./actions";

export const generateMetadata = titled((t) => t("board.features.title"));

export default async function FeaturesPage({ params }: { params: Promise<{ project: string; heist: string }> }) {
  const { project, heist } = await params;
  const place = { project, heist };
  const { features, mayAdd } = await load(listFeatures, place);
  const t = await getTranslations("board.features");
  const add = mayAdd && <AddFeature place={place} add={addFeatureAction.bind(null, place)} />;
  return (
    <Page width="wide">
      <Card
        flush
        title={t("title")}
        description={t("intro")}
        actions={
          <>
            {features.length > 0 && <ButtonLink href={gatesHref(place)}>{t("toGates")}</ButtonLink>}
            {add}
          </>
        }
      >
        {features.length > 0 ? (
          <FeatureList
            place={place}
            features={features}
            edit={mayAdd ? (slug) => editFeatureAction.bind(null, project, slug) : undefined}
          />
        ) : (
          <EmptyState icon={Boxes} title={t("empty")} description={t(mayAdd ? "emptyHint" : "notYours")} />
        )}
      </Card>
      <ExportCard {...place} />
    </Page>
  );
}
