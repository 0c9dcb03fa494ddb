import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { RunRows } from "@/components/acceptance/run-rows";
import { StartRun } from "@/components/acceptance/start-run";
import { Part } from "@/components/ui/part";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { listAcceptances } from "@/lib/operations/acceptance/list-acceptances";
import { startAcceptanceAction } from "./h/[heist]/acceptance/actions";

/** Gate 18 of one feature: its runs, and the way to the next one. */
export async function AcceptancePanel({ project, feature }: { project: string; feature: string }) {
  const place = { project, feature };
  const { runs, means, mayStart, obstacle } = await load(listAcceptances, place);
  const t = await getTranslations("acceptance");
  const idle = runs.every(({ verdict }) => verdict !== null);
  return (
    <Part title={t("runs")}>
      {obstacle?.code === "gate-waiting" && <p className="text-muted">{t("start.later")}</p>}
      {obstacle && obstacle.code !== "gate-passed" && obstacle.code !== "gate-waiting" && (
        <p className="text-muted">{describeRefusal(obstacle, await getLocale(), "label")}</p>
      )}
      {!obstacle && idle && !mayStart && <p className="text-muted">{t("start.notYours")}</p>}
      {!obstacle && idle && mayStart && (
        <div>
          <StartRun likely sweep={false} means={means} start={startAcceptanceAction.bind(null, place)} />
        </div>
      )}
      {runs.length > 0 && (
        <div className="overflow-hidden rounded-md border">
          <RunRows project={project} runs={runs} />
        </div>
      )}
    </Part>
  );
}
