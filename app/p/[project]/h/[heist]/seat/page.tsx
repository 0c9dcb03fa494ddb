import { Armchair } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { signedIn } from "@/app/signed-in";
import { BriefSections } from "@/components/seats/brief-sections";
import { BriefView } from "@/components/seats/brief-view";
import { FileBrowser } from "@/components/seats/file-browser";
import { OutputForm } from "@/components/seats/output-form";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { EmptyState } from "@/components/ui/empty-state";
import { sessionCaller } from "@/lib/auth/session";
import { isErrandBrief } from "@/lib/domain/runs/roles";
import { listWaitingRuns, readBrief } from "@/lib/operations/seats/claims";
import { type Address, heistPath } from "../address";
import { browseAction, sendOutputAction } from "./actions";

/** The seat may be taken away between the two reads, which is no error. */
async function heldIn({ project, heist }: Address, wanted: unknown) {
  const caller = await sessionCaller();
  const waiting = await listWaitingRuns(caller, { project });
  const runs = waiting.ok ? waiting.value.runs.filter((one) => one.heist.slug === heist) : [];
  const run = runs.find(({ id }) => id === wanted) ?? runs[0];
  const held = run && (await readBrief(caller, { runId: run.id }));
  return held?.ok ? held.value : null;
}

type Props = { params: Promise<Address>; searchParams: Promise<{ run?: unknown }> };

export default async function SeatPage({ params, searchParams }: Props) {
  const me = await signedIn();
  const address = { ...(await params) };
  const held = await heldIn(address, (await searchParams).run);
  const t = await getTranslations("seats");
  const all = await getTranslations("conversation");
  if (!held) {
    const back = <ButtonLink href={heistPath(address)}>{t("brief.back")}</ButtonLink>;
    return (
      <Page>
        <EmptyState icon={Armchair} title={t("brief.none")} description={t("brief.noneHelp")} action={back} />
      </Page>
    );
  }

  const { runId, claimId, brief, hasFiles, form } = held;
  const files = hasFiles ? await browseAction({ runId, claimId }, { path: "" }) : null;
  const task =
    brief.role === "orchestrator"
      ? t(`tasks.${brief.task ?? "judge"}`, { room: brief.roomForQuestions })
      : t(`tasks.${isErrandBrief(brief) ? "errand" : brief.role}`);
  // A run that is cancelled and started again keeps its draft. Each errand and orchestrator's turn has its own.
  const turn = brief.role === "orchestrator" || brief.role === "explainer" || isErrandBrief(brief) ? runId : brief.role;
  return (
    <Page width="wide" className="lg:grid lg:grid-cols-2 lg:items-start">
      <Card
        title={t("brief.title")}
        description={t("brief.description")}
        className="relative lg:sticky lg:top-4 lg:max-h-[calc(100dvh-2rem)] lg:overflow-y-auto"
      >
        {isErrandBrief(brief) ? <BriefSections sections={brief.sections} /> : <BriefView brief={brief} />}
        {files?.ok && (
          <Disclosure summary={t("files.title")} open>
            <FileBrowser top={files.value} browse={browseAction.bind(null, { runId, claimId })} />
          </Disclosure>
        )}
      </Card>
      <Card
        title={t("form.title", { role: all(`role.${brief.role}`) })}
        description={`${task} ${t("form.language", { language: brief.language })}`}
      >
        <OutputForm
          key={claimId}
          form={form}
          draftKey={`seat:${me.id}:${address.project}:${address.heist}:${turn}`}
          initial={brief.role === "drafter" ? brief.earlier.at(-1) : undefined}
          send={sendOutputAction.bind(null, { runId, claimId })}
          doneHref={`${heistPath(address)}${brief.role === "verifier" ? "/gates" : ""}`}
        />
      </Card>
    </Page>
  );
}
