import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { readUpload } from "@/app/read-upload";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { ImportDoor } from "@/components/imports/import-door";
import { doorPath } from "@/components/people/doors";
import { NewHeistForm } from "@/components/people/new-heist-form";
import { Page } from "@/components/shell/page";
import { Card } from "@/components/ui/card";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { listProjects } from "@/lib/operations/projects/list-projects";
import { listAllowedPlaces } from "@/lib/operations/repositories/allowed-places";
import { listRepositories } from "@/lib/operations/repositories/list-repositories";
import { createProjectAction, startHeistAction } from "./actions";
import { seatLines } from "./seat-lines";

export const generateMetadata = titled((t) => t("home.new.title"));

type Props = { searchParams: Promise<{ project?: unknown; adopt?: unknown }> };

async function withRepositories({ slug, name }: { slug: string; name: string }) {
  const { repositories } = await load(listRepositories, { project: slug });
  return { slug, name, repositories: repositories.map((repository) => repository.name) };
}

export default async function NewHeistPage({ searchParams }: Props) {
  const { id, admin } = await signedIn();
  const t = await getTranslations("home");
  const asked = await searchParams;
  const adopt = asked.adopt !== undefined;
  const owned = (await load(listProjects, {})).projects.filter(({ roles }) => roles.includes("owner"));
  const named = owned.find(({ slug }) => slug === asked.project);
  const first = named ?? owned.find(({ sample }) => !sample);
  const tabs = (["grill", "adopt"] as const).map((door) => ({
    href: doorPath(door, named?.slug),
    label: t(`doors.${door}.title`),
    current: adopt === (door === "adopt"),
  }));
  return (
    <Shell>
      <Page width="narrow">
        <div className="flex flex-col gap-2">
          <PageHeader title={t("new.title")} description={t("new.description")} />
          <Tabs label={t("new.title")} tabs={tabs} />
        </div>
        {adopt && (
          <ImportDoor admin={admin} projects={owned} firstChoice={first?.slug ?? ""} create={createProjectAction} />
        )}
        <Card>
          <NewHeistForm
            adopt={adopt}
            person={{ id, admin }}
            projects={await Promise.all(owned.map(withRepositories))}
            places={(await load(listAllowedPlaces, {})).places.map(({ place }) => place)}
            firstChoice={first?.slug ?? ""}
            start={startHeistAction.bind(null, adopt)}
            readUpload={readUpload}
            seatLines={
              adopt
                ? {}
                : await seatLines(
                    owned.map(({ slug }) => slug),
                    admin,
                  )
            }
          />
        </Card>
      </Page>
    </Shell>
  );
}
