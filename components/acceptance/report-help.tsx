import { useTranslations } from "next-intl";
import type { AcceptanceView, Awaited } from "@/lib/domain/acceptance/view";
import { acceptanceApi } from "./acceptance-address";
import { TestEvidence } from "./command-evidence";
import { Printed } from "./printed";

/** What has been reported so far, and the request that sends the rest. */
export function ReportHelp({ project, run, awaited }: { project: string; run: AcceptanceView; awaited: Awaited }) {
  const t = useTranslations("acceptance.report");
  const { step, reports, items } = awaited;
  const curl = (body: string, path: string) =>
    `curl --fail-with-body -H "Authorization: Bearer $SEKISHO_TOKEN" \\\n  --data-binary @${body} \\\n  "$SEKISHO_URL${acceptanceApi(run.id)}/${path}"`;
  const names = run.snapshot?.map(({ name }) => name) ?? [""];
  const junit = (query: string) => curl("junit.xml", `reports?step=${step}${query}&exitCode=$EXIT_CODE`);
  const suites = names
    .filter((name) => !reports.some(({ repository }) => repository === name))
    .map((name) => junit(`${name && `&repository=${name}`}&commit=$COMMIT`));
  const answers = curl("answers.json", `steps/${step}`);
  const whole = [junit(names.length > 1 ? "&commit=$COMMITS" : "&commit=$COMMIT"), answers];
  const [help, requests] =
    step === "suites"
      ? [t("junit"), suites]
      : step === "scenarios"
        ? [t("answers"), [answers]]
        : [t("whole", { ids: items.map(({ id }) => `[${id}]`).join(" ") }), whole];
  return (
    <>
      <TestEvidence project={project} result={{ reports }} />
      <p>{help}</p>
      <Printed label={t("request")}>{requests.join("\n\n")}</Printed>
    </>
  );
}
