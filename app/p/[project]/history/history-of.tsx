import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { boardHref } from "@/components/board/board-address";
import {
  HISTORY_PARAMS,
  type HistoryParams,
  type HistoryPlace,
  historyHref,
} from "@/components/ledger/history-address";
import { HistoryList } from "@/components/ledger/history-list";
import { PackCard } from "@/components/ledger/pack-card";
import { VerificationCard } from "@/components/ledger/verification-card";
import { Page } from "@/components/shell/page";
import { buttonClass } from "@/components/ui/button-class";
import { ButtonLink } from "@/components/ui/button-link";
import { PageHeader } from "@/components/ui/page-header";
import type { KindGroup } from "@/lib/domain/ledger/history";
import { readHistory } from "@/lib/operations/ledger/read-history";
import { readSigningKey } from "@/lib/operations/ledger/read-signing-key";
import { readProject } from "@/lib/operations/projects/read-project";
import { verifyAction } from "./actions";

export type HistoryPageProps = {
  params: Promise<HistoryPlace>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
};

/** The page for a project, for one of its heists, and with `?finding=` for one finding. */
export async function HistoryOf(props: HistoryPageProps) {
  await signedIn();
  const [place, search, language, t] = await Promise.all([
    props.params,
    props.searchParams,
    getLocale(),
    getTranslations("ledger"),
  ]);
  const { project, heist } = place;
  const params: HistoryParams = Object.fromEntries(HISTORY_PARAMS.map((name) => [name, [search[name]].flat()[0]]));
  const { entry, from, to, ...asked } = params;
  const before = entry ? Number(entry) + 1 : asked.before;
  const kind = asked.kind as KindGroup;
  const history = await load(readHistory, { project, heist, ...asked, before, kind, language });
  const { finding } = history;
  const [{ fingerprint }, { timeZone }] = await Promise.all([
    load(readSigningKey, { project }),
    load(readProject, { project }),
  ]);
  const links = finding && (
    <>
      <ButtonLink href={boardHref({ project }, { finding: finding.key })}>{t("openFinding")}</ButtonLink>
      <ButtonLink href={historyHref({ project })}>{t("wholeProject")}</ButtonLink>
    </>
  );
  const pack = !finding && <PackCard place={{ project, heist }} {...{ fingerprint, timeZone }} days={{ from, to }} />;
  return (
    <Page width="wide">
      {!heist && (
        <PageHeader
          title={finding ? t("ofFinding", { finding: finding.key }) : t("title")}
          description={finding?.title ?? t("description")}
          actions={links}
        />
      )}
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="flex min-w-0 flex-col gap-6 lg:order-last">
          <a href="#entries" className={buttonClass({ className: "self-start lg:hidden" })}>
            {t("toEntries")}
          </a>
          {/* First for whoever has come for the pack of a period. */}
          {from && pack}
          <VerificationCard project={project} verify={verifyAction.bind(null, project)} />
          {!from && pack}
        </div>
        <HistoryList place={{ project, heist }} params={params} history={history} timeZone={timeZone} />
      </div>
    </Page>
  );
}
