import { DoorOpen } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { AcceptancePanel } from "@/app/p/[project]/acceptance-panel";
import { AuditPanel } from "@/app/p/[project]/audit-panel";
import type { SearchParams } from "@/app/p/[project]/board/board-of";
import { ImplementerPanel } from "@/app/p/[project]/implementer-panel";
import { titled } from "@/app/titled";
import { GatePanel } from "@/components/gates/gate-panel";
import { cellId } from "@/components/gates/gates-address";
import { GatesOverview } from "@/components/gates/gates-overview";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Part } from "@/components/ui/part";
import { ACCEPTANCE_GATE } from "@/lib/domain/acceptance/steps";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import { GateAddress } from "@/lib/domain/gates/gate-input";
import { viewGates } from "@/lib/operations/gates/view-gates";
import { type Address, heistPath } from "../address";
import { gateAction } from "./actions";
import { ImplementerStops } from "./implementer-stops";
import { VerifierPanel } from "./verifier-panel";

export const generateMetadata = titled((t) => t("gates.title"));

type Props = { params: Promise<Address>; searchParams: Promise<SearchParams> };

export default async function GatesPage({ params, searchParams }: Props) {
  const { project, heist } = await params;
  const place = { project, heist };
  // A mistyped cell is left out, so that the rest of the address still works.
  const cell = GateAddress.safeParse({ ...(await searchParams), project }).data;
  const view = await load(viewGates, { ...cell, ...place });
  const t = await getTranslations("gates");
  const audits = await getTranslations("audit");
  const { features, detail, targets } = view;
  const first = features.find(({ tie }) => tie !== "removed");
  return (
    <Page width="wide">
      <ImplementerStops {...place} />
      {first ? (
        <GatesOverview place={place} view={view} first={{ feature: first.slug, gate: 1 }} />
      ) : (
        <Card flush title={t("title")}>
          <EmptyState
            icon={DoorOpen}
            title={t("empty")}
            description={t("emptyHint")}
            action={<ButtonLink href={`${heistPath(place)}/features`}>{t("toFeatures")}</ButtonLink>}
          />
        </Card>
      )}
      {cell && detail && (
        <GatePanel key={cellId(cell)} {...{ place, detail, targets }} act={gateAction}>
          {cell.gate === AUDIT_GATE && (
            <Part title={audits("title")}>
              <AuditPanel project={project} feature={cell.feature} />
            </Part>
          )}
          <VerifierPanel
            {...cell}
            submitted={detail.standing.state === "checking"}
            likely={detail.step === "check" && detail.moves.some(({ move, obstacle }) => move === "judge" && obstacle)}
          />
          {cell.gate === ACCEPTANCE_GATE && <AcceptancePanel project={project} feature={cell.feature} />}
          <ImplementerPanel {...cell} />
        </GatePanel>
      )}
    </Page>
  );
}
