import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { ChangeList } from "@/components/implementer/change-list";
import { ErrandState } from "@/components/runs/errand-state";
import { ButtonLink } from "@/components/ui/button-link";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { Part } from "@/components/ui/part";
import { SubmitButton } from "@/components/ui/submit-button";
import { Textarea } from "@/components/ui/textarea";
import type { RefusalCode } from "@/lib/domain/refusal";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { listChanges } from "@/lib/operations/implementer/read-changes";
import { cancelErrandAction } from "./h/[heist]/gates/verifier-actions";
import { goOnAction, sendAction } from "./implementer-actions";

/** The obstacles that an owner can lift, and where. The panel's own actions already explain the rest. */
const SETTINGS: Partial<Record<RefusalCode, "seats" | "repositories">> = {
  "no-implementer": "seats",
  "nothing-to-edit": "repositories",
};

type Props = { project: string; feature: string; gate: number; findingId?: string };

/** The implementer at one gate or one finding: the way to send it, its run, and its changes. */
export async function ImplementerPanel({ findingId, ...cell }: Props) {
  const { project, feature, gate } = cell;
  const t = await getTranslations("implementer");
  if (feature === BASELINE) {
    return (
      <Part title={t("title")}>
        <p className="text-muted">{t("fromBaseline")}</p>
      </Part>
    );
  }
  const { changes, task } = await load(listChanges, { ...cell, findingId });
  if (!task) return null;
  const { obstacle, returns, asks, mayAnswer, run, mayCancel } = task;
  const setting = obstacle && SETTINGS[obstacle.code];
  const isBusy = obstacle?.code === "implementer-at-work" && changes[0]?.state !== "working";
  if (obstacle && !setting && !isBusy && !asks && changes.length === 0) return null;

  return (
    <Part title={t("title")}>
      {asks && (
        <Notice tone="warning" title={t("ask.title", { count: returns.count })}>
          <p>{t(mayAnswer ? "ask.text" : "ask.others", { limit: returns.limit })}</p>
          {mayAnswer && (
            <Form onSubmit={goOnAction.bind(null, cell)} className="mt-2">
              <SubmitButton variant="secondary" size="sm" className="self-start">
                {t("ask.goOn")}
              </SubmitButton>
            </Form>
          )}
        </Notice>
      )}
      {run && run.status !== "accepted" && (
        <ErrandState
          {...{ project, run }}
          words={{ doing: t("doing"), failed: t("failed"), done: "" }}
          cancel={mayCancel ? cancelErrandAction.bind(null, run.id) : null}
        />
      )}
      <ChangeList {...{ project, feature, changes }} />
      {obstacle && (setting || isBusy) && (
        <p className="text-muted">{describeRefusal(obstacle, await getLocale(), "label")}</p>
      )}
      {obstacle?.code === "gate-returned" && !asks && <p className="text-muted">{t("viaFinding")}</p>}
      {setting && (
        <ButtonLink size="sm" className="self-start" href={`/p/${project}/settings/${setting}`}>
          {t(`open.${setting}`)}
        </ButtonLink>
      )}
      {!obstacle && (
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <FormDialog
            button={{ label: t("send.button"), size: "sm" }}
            title={t("send.button")}
            description={t(findingId ? "send.fixHelp" : "send.gateHelp", { gate })}
            submitLabel={t("send.submit")}
            onSubmit={sendAction.bind(null, { ...cell, findingId })}
          >
            <Field name="note" label={t("send.note")} hint={t("send.noteHint")} optional>
              <Textarea />
            </Field>
          </FormDialog>
          {returns.count > 0 && <span className="text-muted text-xs">{t("returnsUsed", returns)}</span>}
        </div>
      )}
    </Part>
  );
}
