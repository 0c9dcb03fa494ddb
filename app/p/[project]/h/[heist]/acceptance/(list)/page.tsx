import { ClipboardCheck } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { ClosingList } from "@/components/acceptance/closing-list";
import { RunRows } from "@/components/acceptance/run-rows";
import { StartRun } from "@/components/acceptance/start-run";
import { gatesHref } from "@/components/gates/gates-address";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { viewAcceptance } from "@/lib/operations/acceptance/list-acceptances";
import type { Address } from "../../address";
import { closeHeistAction, startSweepAction } from "../actions";

export const generateMetadata = titled((t) => t("acceptance.title"));

export default async function AcceptancePage({ params }: { params: Promise<Address> }) {
  const { project, heist } = await params;
  const place = { project, heist };
  const { runs, means, mayStart, status, don, isDon, closing, missing } = await load(viewAcceptance, place);
  const t = await getTranslations("acceptance");
  const active = status === "active";
  const sweep = active && mayStart && closing.sweep.state !== "running" && (
    <StartRun sweep means={means} likely={missing[0] === "sweep"} start={startSweepAction.bind(null, place)} />
  );
  const close = active && isDon && (
    <FormDialog
      button={{ label: t("closing.close"), variant: missing.length === 0 ? "primary" : "secondary" }}
      title={t("closing.close")}
      description={t("closing.confirm")}
      submitLabel={t("closing.send")}
      onSubmit={closeHeistAction.bind(null, place)}
    />
  );
  return (
    <Page>
      {status === "closed" ? (
        <Notice tone="success" title={t("closing.closed")}>
          {t("closing.closedHelp")}
        </Notice>
      ) : (
        <Card flush title={t("closing.title")} description={t("closing.help", { don })} actions={close}>
          <ClosingList place={place} closing={closing} />
        </Card>
      )}
      <Card flush title={t("runs")} description={t("runsHelp")} actions={sweep}>
        {runs.length > 0 ? (
          <RunRows project={project} runs={runs} />
        ) : (
          <EmptyState
            icon={ClipboardCheck}
            title={t("empty")}
            description={t("emptyHelp")}
            action={<ButtonLink href={gatesHref(place)}>{t("toGates")}</ButtonLink>}
          />
        )}
      </Card>
    </Page>
  );
}
