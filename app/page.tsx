import { CircleCheck, FlaskConical } from "lucide-react";
import Link from "next/link";
import { getTranslations } from "next-intl/server";
import { Doors } from "@/components/people/doors";
import { RoleNames } from "@/components/people/role-names";
import { WaitBadges } from "@/components/people/wait-badges";
import { ExpiringNotices } from "@/components/register/expiring-notices";
import { Page } from "@/components/shell/page";
import { RefreshOnReturn } from "@/components/shell/refresh-on-return";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { LinkRow, Rows } from "@/components/ui/rows";
import { pageFor } from "@/lib/domain/people/waiting";
import { listWaiting } from "@/lib/operations/home/list-waiting";
import { listProjects } from "@/lib/operations/projects/list-projects";
import { listExpiring } from "@/lib/operations/register/list-expiring";
import { FirstRun } from "./first-run";
import { load } from "./load";
import { SampleOffer } from "./sample-offer";
import { Shell } from "./shell";
import { signedIn } from "./signed-in";

const LISTED = 20;

export default async function HomePage({ searchParams }: { searchParams: Promise<{ waiting?: string }> }) {
  const { name, admin } = await signedIn();
  const limit = (await searchParams).waiting === "all" ? null : LISTED;
  const [{ waiting, more }, { projects }] = await Promise.all([load(listWaiting, { limit }), load(listProjects, {})]);
  const { expiring } = await load(listExpiring, {});
  const t = await getTranslations("home");
  return (
    <Shell>
      <RefreshOnReturn />
      <Page>
        {projects.length === 0 ? (
          <PageHeader title={t("welcome", { name })} description={t("welcomeHelp")} />
        ) : (
          <>
            <PageHeader title={t("title")} />
            <ExpiringNotices expiring={expiring} />
            <Card flush title={t("waiting")}>
              {waiting.length === 0 ? (
                <EmptyState icon={CircleCheck} title={t("nothing")} description={t("nothingHelp")} />
              ) : (
                <Rows>
                  {waiting.map((heist) => (
                    <LinkRow key={pageFor(heist)} href={pageFor(heist)} title={heist.title} detail={heist.project.name}>
                      <WaitBadges waits={heist.waits} />
                    </LinkRow>
                  ))}
                </Rows>
              )}
              {more && (
                <p className="border-t px-4 py-2.5">
                  <Link href="/?waiting=all" scroll={false} prefetch={false} className="link">
                    {t("allWaiting")}
                  </Link>
                </p>
              )}
            </Card>
            <Card flush title={t("projects")}>
              <Rows>
                {projects.map(({ slug, name, roles, sample, activeHeists }) => (
                  <LinkRow key={slug} href={`/p/${slug}`} title={name} detail={t("active", { count: activeHeists })}>
                    {sample && <Badge icon={FlaskConical}>{t("sample.badge")}</Badge>}
                    <RoleNames roles={roles} />
                  </LinkRow>
                ))}
              </Rows>
            </Card>
          </>
        )}
        <Doors />
        {admin && <FirstRun />}
        <SampleOffer begun={projects.some(({ sample }) => sample)} />
      </Page>
    </Shell>
  );
}
