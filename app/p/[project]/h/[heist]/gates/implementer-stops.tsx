import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { cellId, gatesHref, type HeistPlace } from "@/components/gates/gates-address";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import { listStops } from "@/lib/operations/implementer/read-changes";

/** Leads from Home to the gates at which the implementer waits for a person's word. */
export async function ImplementerStops(place: HeistPlace) {
  const { stops } = await load(listStops, place);
  const t = await getTranslations("implementer.ask");
  return stops.map((cell) => (
    <Notice
      key={cellId(cell)}
      tone="warning"
      title={t("stopped", cell)}
      action={
        <ButtonLink size="sm" href={gatesHref(place, cell)} scroll={false}>
          {t("open")}
        </ButtonLink>
      }
    />
  ));
}
