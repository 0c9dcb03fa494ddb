import { useTranslations } from "next-intl";
import type { AcceptanceView, Awaited } from "@/lib/domain/acceptance/view";
import { acceptanceApi } from "./acceptance-address";
import { TestEvidence } from "./command-evidence";
import { Printed } from "./printed";

/** What has been reported so far, and the request that sends the rest. */
export function ReportHelp({ project, run, awaited }: { project: string; run: AcceptanceView; awaited: Awaited }) {
  const t = useTranslations("acceptance.report");
  const { step, reports } = awaited;
  const curl = (body: string, path: string) =>
    `curl --fail-with-body -H "Authorization: Bearer $SEKISHO_TOKEN" \\\n  --data-binary @${body} \\\n  "$SEKISHO_URL${acceptanceApi(run.id)}/${path}"`;
  const repositories = (run.snapshot?.map(({ name }) => name) ?? [""]).slice(0, step === "suites" ? undefined : 1);
  const requests = repositories
    .filter((name) => !reports.some(({ repository }) => repository === name))
    .map((name) => `reports?step=${step}${name && `&repository=${name}`}&commit=$COMMIT&exitCode=$EXIT_CODE`)
    .map((path) => curl("junit.xml", path));
  return (
    <>
      <TestEvidence project={project} result={{ reports }} />
      <p>{t(step === "scenarios" ? "answers" : "junit")}</p>
      <Printed label={t("request")}>
        {step === "scenarios" ? curl("scenarios.json", `steps/${step}`) : requests.join("\n\n")}
      </Printed>
    </>
  );
}
