import { Download, SearchX, ShieldCheck } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { z } from "zod";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { AsOfNotice } from "@/components/register/as-of-notice";
import { EntryMoves } from "@/components/register/entry-moves";
import { EntryRow } from "@/components/register/entry-row";
import { HeldQueueNotice } from "@/components/register/held-queue-notice";
import {
  REGISTER_FILTERS,
  REGISTER_PARAMS,
  type RegisterParams,
  registerHref,
  registerQuery,
} from "@/components/register/register-address";
import { RegisterFilters } from "@/components/register/register-filters";
import { StatusLinks } from "@/components/register/status-links";
import { Page } from "@/components/shell/page";
import { buttonClass } from "@/components/ui/button-class";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pager } from "@/components/ui/pager";
import { Rows } from "@/components/ui/rows";
import { weekBefore } from "@/lib/domain/tolerance/expiry";
import { ENTRIES_PER_PAGE, EXPORT_FORMATS } from "@/lib/domain/tolerance/register";
import { RegisterAddress } from "@/lib/operations/register/read-register";
import { viewRegister } from "@/lib/operations/register/view-register";
import { moveAction, takeNextAction } from "../board/actions";
import { readParams, type SearchParams } from "../read-params";
import { ToleranceRequest } from "../tolerance-request";

export const generateMetadata = titled((t) => t("register.title"));

type Props = { params: Promise<{ project: string }>; searchParams: Promise<SearchParams> };

export default async function RegisterPage(props: Props) {
  const { project } = await props.params;
  const params: RegisterParams = readParams(REGISTER_PARAMS, RegisterAddress, await props.searchParams);
  const view = await load(viewRegister, { ...(params as z.input<typeof RegisterAddress>), project });
  const t = await getTranslations("register");
  const { rows, decider, asOf, today, timeZone } = view;
  const address = { project, params };
  const filtered = REGISTER_FILTERS.some((name) => params[name]);
  const filterable = !params.id && (filtered || rows.length > 0);
  const exports = EXPORT_FORMATS.map((format) => (
    <a
      key={format}
      download
      href={`/api/v1/projects/${project}/register.${format}${registerQuery({ ...params, page: "" })}`}
      aria-label={t("export", { format: format.toUpperCase() })}
      className={buttonClass({ size: "sm" })}
    >
      <Download aria-hidden />
      {format.toUpperCase()}
    </a>
  ));
  const history = (
    <ButtonLink size="sm" variant="ghost" href={`/p/${project}/history`} prefetch={false}>
      {t("ledger")}
    </ButtonLink>
  );
  return (
    <Page width="wide">
      <PageHeader
        title={t("title")}
        description={t("intro")}
        actions={
          <>
            {exports}
            {history}
          </>
        }
      />
      {asOf !== today || params.from ? (
        <AsOfNotice {...address} view={view} />
      ) : (
        // Whoever follows a link to one tolerance has come for that.
        !params.id && (
          <div className="flex max-w-3xl flex-col gap-4 empty:hidden">
            <ToleranceRequest project={project} />
            {view.held.map((queue) => (
              <HeldQueueNotice
                key={queue.heist}
                {...{ project, queue }}
                takeNext={takeNextAction.bind(null, project, queue.heist)}
              />
            ))}
          </div>
        )
      )}
      {params.id && (
        <Notice
          action={
            <ButtonLink size="sm" href={registerHref(project)} prefetch={false}>
              {t("one.all")}
            </ButtonLink>
          }
        >
          {t("one.shown")}
        </Notice>
      )}
      {filterable && (
        <RegisterFilters {...address} lastWeek={weekBefore(today)} people={view.people} features={view.features} />
      )}
      <Card flush aria-label={t("list")}>
        {filterable && <StatusLinks {...address} counts={view.counts} />}
        {rows.length > 0 ? (
          <Rows>
            {rows.map((row) => {
              const {
                finding: { id, key, severity },
                renew,
                revoke,
                control,
              } = row;
              return (
                <EntryRow key={row.id} {...{ project, row, timeZone }}>
                  {decider && (
                    <EntryMoves
                      id={row.id}
                      {...{ renew, revoke, control, decider }}
                      finding={{ id, key, severity }}
                      act={moveAction}
                    />
                  )}
                </EntryRow>
              );
            })}
          </Rows>
        ) : filtered ? (
          <EmptyState icon={SearchX} title={t("empty.noMatch")} description={t("empty.noMatchHint")} />
        ) : (
          <EmptyState
            icon={ShieldCheck}
            title={t("empty.none")}
            description={t("empty.noneHint")}
            action={<ButtonLink href={`/p/${project}/board`}>{t("empty.toBoard")}</ButtonLink>}
          />
        )}
        <Pager
          page={view.page}
          size={ENTRIES_PER_PAGE}
          count={view.count}
          hrefOf={(page) => registerHref(project, { ...params, page })}
        />
      </Card>
    </Page>
  );
}
