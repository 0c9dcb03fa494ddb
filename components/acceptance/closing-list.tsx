import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { boardHref } from "@/components/board/board-address";
import { gatesHref, type HeistPlace } from "@/components/gates/gates-address";
import { Badge } from "@/components/ui/badge";
import { Row, Rows } from "@/components/ui/rows";
import { CLOSING_ITEMS, type Closing, missingFrom } from "@/lib/domain/acceptance/closing";
import { acceptanceHref } from "./acceptance-address";
import { UnmergedList } from "./unmerged-list";

const link = (href: string, words: string) => (
  <Link key={href} href={href} className="mr-3 inline-block py-0.5 text-accent underline">
    {words}
  </Link>
);

/** Each thing that closing takes, and where to go for what is missing. */
export function ClosingList({ place, closing }: { place: HeistPlace; closing: Closing }) {
  const t = useTranslations("acceptance.closing");
  const { features, unfinished, blocked, sweep, unmerged } = closing;
  const { project, heist } = place;
  const missing = missingFrom(closing);
  const details: Record<(typeof CLOSING_ITEMS)[number], ReactNode> = {
    features:
      features === 0
        ? t("noFeatures")
        : unfinished.map(({ heist: keeper = heist, ...cell }) =>
            link(gatesHref({ project, heist: keeper }, cell), t("at", cell)),
          ),
    findings: blocked.map((one) => link(boardHref({ project }, { feature: one.feature }), t("blocked", one))),
    sweep: sweep.number
      ? link(acceptanceHref(place, sweep.number), t(`sweep.${sweep.state}`, { number: sweep.number }))
      : t("sweep.none"),
    merged: <UnmergedList unmerged={unmerged} />,
    amendment: link(`/p/${project}/h/${heist}/contract`, t("toContract")),
  };
  return (
    <Rows>
      {CLOSING_ITEMS.filter((item) => (item !== "amendment" && item !== "merged") || missing.includes(item)).map(
        (item) => (
          <Row key={item} title={t(`items.${item}`)} detail={details[item]}>
            <Badge tone={missing.includes(item) ? "warning" : "success"}>
              {t(missing.includes(item) ? "missing" : "done")}
            </Badge>
          </Row>
        ),
      )}
    </Rows>
  );
}
