import { Ban, CircleCheck, CircleDot, CirclePause, Plus } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { importsPath } from "@/components/imports/imports-address";
import { Doors, doorPath } from "@/components/people/doors";
import { WaitBadges } from "@/components/people/wait-badges";
import { Page } from "@/components/shell/page";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { LinkRow, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { listHeists } from "@/lib/operations/heists/list-heists";
import { listWaiting } from "@/lib/operations/home/list-waiting";
import { readProject } from "@/lib/operations/projects/read-project";

export const generateMetadata = titled((t) => t("people.shell.heists"));

const STATUS_ICONS = { active: CircleDot, tabled: CirclePause, abandoned: Ban, closed: CircleCheck };

export default async function ProjectPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles }, { heists }, { waiting }] = await Promise.all([
    load(readProject, { project }),
    load(listHeists, { project }),
    load(listWaiting, {}),
  ]);
  const t = await getTranslations("home.heists");
  const phaseName = await getTranslations("conversation.phase");
  const owner = roles.includes("owner");
  const waitsIn = (slug: string) => waiting.find((one) => one.project.slug === project && one.slug === slug)?.waits;

  const actions = (
    <>
      <ButtonLink href={importsPath(project)}>{(await getTranslations("imports"))("open")}</ButtonLink>
      {heists.length > 0 && (
        <ButtonLink href={doorPath("grill", project)} variant="primary">
          <Plus aria-hidden />
          {t("start")}
        </ButtonLink>
      )}
    </>
  );
  return (
    <Page>
      <PageHeader title={t("title")} description={t("description")} actions={owner && actions} />
      <Card flush className="overflow-hidden">
        {heists.length === 0 ? (
          <EmptyState title={t("none")} description={t(owner ? "noneForOwner" : "noneForOthers")} />
        ) : (
          <Rows>
            {heists.map(({ slug, title, phase, status, don, createdAt }) => (
              <LinkRow
                key={slug}
                href={`/p/${project}/h/${slug}${phase === "build" ? "/board" : phase === "sweep" ? "/acceptance" : ""}`}
                title={title}
                detail={
                  <>
                    {t("don", { name: don.name })} · <Time value={createdAt} format="date" />
                  </>
                }
              >
                <WaitBadges waits={waitsIn(slug) ?? []} />
                <Badge plain icon={STATUS_ICONS[status]} className="sm:ml-2 sm:min-w-20">
                  {status === "active" ? phaseName(phase) : t(`statuses.${status}`)}
                </Badge>
              </LinkRow>
            ))}
          </Rows>
        )}
      </Card>
      {owner && heists.length === 0 && <Doors project={project} />}
    </Page>
  );
}
