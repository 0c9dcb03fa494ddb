import { useTranslations } from "next-intl";
import { CopyField } from "@/components/ui/copy-field";
import type { AcceptanceView, Awaited } from "@/lib/domain/acceptance/view";
import { acceptanceApi } from "./acceptance-address";
import { TestEvidence } from "./command-evidence";

/** What has been reported so far, and the command that sends the rest. */
export function ReportHelp({ project, run, awaited }: { project: string; run: AcceptanceView; awaited: Awaited }) {
  const t = useTranslations("acceptance.report");
  const { step, reports, items } = awaited;
  const send = `sekisho report --project ${project} --run ${run.id} --exit-code "$EXIT_CODE"`;
  const names = run.snapshot?.map(({ name }) => name) ?? [""];
  const suites = names
    .filter((name) => !reports.some(({ repository }) => repository === name))
    .map((name) => `${send}${names.length > 1 ? ` --repository ${name}` : ""} junit.xml`);
  const whole = `${send} --step ${step}${names.length > 1 ? ' --commit "$COMMITS"' : ""} junit.xml`;
  const answers = `curl --fail-with-body -H "Authorization: Bearer $SEKISHO_TOKEN" --data-binary @answers.json "$SEKISHO_URL${acceptanceApi(run.id)}/steps/${step}"`;
  const [help, commands] =
    step === "suites"
      ? [t("junit"), suites]
      : step === "scenarios"
        ? [t("answers"), []]
        : [t("whole", { ids: items.map(({ id }) => `[${id}]`).join(" ") }), [whole]];
  return (
    <>
      <TestEvidence project={project} result={{ reports }} />
      <p>{help}</p>
      {commands.map((command) => (
        <CopyField whole key={command} label={t("sendJunit")} value={command} hint={t("sendJunitHint")} />
      ))}
      {step !== "suites" && <CopyField whole label={t("sendAnswers")} value={answers} />}
    </>
  );
}
