import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { cancelErrandAction } from "@/app/p/[project]/h/[heist]/gates/verifier-actions";
import { discardChangeAction, refreshChangeAction } from "@/app/p/[project]/implementer-actions";
import { titled } from "@/app/titled";
import { boardHref } from "@/components/board/board-address";
import { gatesHref } from "@/components/gates/gates-address";
import { ChangeBadge } from "@/components/implementer/change-badge";
import { ChangeDiff } from "@/components/implementer/change-diff";
import { TakeCard } from "@/components/implementer/take-card";
import { ErrandState } from "@/components/runs/errand-state";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Form } from "@/components/ui/form";
import { FormDialog } from "@/components/ui/form-dialog";
import { Markdown } from "@/components/ui/markdown";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { SubmitButton } from "@/components/ui/submit-button";
import { Time } from "@/components/ui/time";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { readChange } from "@/lib/operations/implementer/read-changes";

type Props = { params: Promise<{ project: string; feature: string; change: string }> };

export const generateMetadata = titled((t) => t("implementer.changes"));

export default async function ChangePage({ params }: Props) {
  const { project, feature, change: given } = await params;
  const address = { project, feature, change: given };
  const [change, language, t] = await Promise.all([
    load(readChange, address),
    getLocale(),
    getTranslations("implementer"),
  ]);
  const { number, gate, finding, state, run, summary, note, obstacle, files } = change;
  const isOutstanding = state === "waiting" || state === "overtaken";
  const task = finding
    ? boardHref({ project }, { finding })
    : gatesHref({ project, heist: run.heist }, { feature, gate });
  return (
    <Page>
      <PageHeader
        eyebrow={`#${feature}`}
        title={t("name", { number })}
        description={
          <span className="flex flex-wrap items-center gap-2">
            <ChangeBadge state={state} />
            <span>
              {t("sentBy", { name: change.sentBy.name })} · <Time value={change.sentAt} />
            </span>
          </span>
        }
        actions={<ButtonLink href={task}>{finding ? t("toFinding", { finding }) : t("toGate", { gate })}</ButtonLink>}
      />
      {state !== "working" && state !== "failed" && state !== "cancelled" && (
        <Notice tone={state === "taken" ? "success" : state === "waiting" ? "info" : "warning"}>
          <p>
            {t(`meanings.${state}`, { name: change.discardedBy?.name ?? "" })}{" "}
            {obstacle && describeRefusal(obstacle, language, "label")}
          </p>
          {isOutstanding && change.mayTake && (
            <div className="mt-2 flex flex-wrap items-start gap-2">
              <Form onSubmit={refreshChangeAction.bind(null, address)}>
                <SubmitButton variant="secondary" size="sm" className="self-start">
                  {t("refresh")}
                </SubmitButton>
              </Form>
              {change.mayDiscard && (
                <FormDialog
                  button={{ label: t("discard.button"), size: "sm" }}
                  title={t("discard.title", { number })}
                  description={t(finding ? "discard.fixHelp" : "discard.gateHelp")}
                  submitLabel={t("discard.button")}
                  danger
                  onSubmit={discardChangeAction.bind(null, address)}
                />
              )}
            </div>
          )}
        </Notice>
      )}
      <Card title={t("account")}>
        <div className="flex flex-col gap-3">
          {note && (
            <p className="wrap-anywhere whitespace-pre-wrap border-l-2 pl-3 text-muted">{t("note", { note })}</p>
          )}
          {summary && <Markdown>{summary}</Markdown>}
          <ErrandState
            {...{ project, run }}
            words={{ doing: t("doing"), failed: t("failed"), done: t("ranNothing") }}
            cancel={change.mayCancel ? cancelErrandAction.bind(null, run.id) : null}
          />
        </div>
      </Card>
      {files.length > 0 && <ChangeDiff files={files} />}
      {change.mayTake &&
        change.patches.map((patch) => <TakeCard key={patch.repository} {...{ project, feature, number, patch }} />)}
    </Page>
  );
}
