import { Boxes, CircleCheck, SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { EmptyState } from "@/components/ui/empty-state";
import { FILTERS } from "./board-address";
import { useBoard } from "./board-context";

export function EmptyBoard() {
  const t = useTranslations("board.empty");
  const { place, view, params, hrefWith } = useBoard();
  if (view.features.names.length === 0 && view.baseline === null) {
    const project = `/p/${place.project}`;
    const action = (
      <ButtonLink variant="primary" href={place.heist ? `${project}/h/${place.heist}/features` : project}>
        {t(place.heist ? "toFeatures" : "toHeists")}
      </ButtonLink>
    );
    return <EmptyState icon={Boxes} title={t("noFeatures")} description={t("noFeaturesHint")} action={action} />;
  }
  if (FILTERS.some((name) => params[name])) {
    return <EmptyState icon={SearchX} title={t("noMatch")} description={t("noMatchHint")} />;
  }
  const action = (
    <ButtonLink href={hrefWith({ status: "all" })} prefetch={false}>
      {t("showClosed")}
    </ButtonLink>
  );
  return <EmptyState icon={CircleCheck} title={t("none")} description={t("noneHint")} action={action} />;
}
