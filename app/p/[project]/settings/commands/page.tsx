import { FolderGit2 } from "lucide-react";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { CommandsForm } from "@/components/commands/commands-form";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { guessRunConfig, readRunConfig } from "@/lib/operations/commands/run-config";
import { listTrials } from "@/lib/operations/commands/trials";
import { listRepositories } from "@/lib/operations/repositories/list-repositories";
import { saveCommandsAction, startTrialAction, stopTrialAction } from "./actions";

export const generateMetadata = titled((t) => t("commands.title"));

export default async function CommandsPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const { admin } = await signedIn();
  const [t, saved, { repositories }, guess, tried] = await Promise.all([
    getTranslations("commands"),
    load(readRunConfig, { project }),
    load(listRepositories, { project }),
    admin ? load(guessRunConfig, { project }) : null,
    admin ? load(listTrials, { project }) : null,
  ]);
  if (repositories.length === 0) {
    return (
      <Card>
        <EmptyState
          icon={FolderGit2}
          title={t("noRepository.title")}
          description={t("noRepository.description")}
          action={<ButtonLink href={`/p/${project}/settings/repositories`}>{t("noRepository.action")}</ButtonLink>}
        />
      </Card>
    );
  }
  return (
    <div className="flex flex-col gap-4">
      <p className="text-muted">{t("intro")}</p>
      {!admin && <Notice>{t("adminOnly")}</Notice>}
      <CommandsForm
        project={project}
        repositories={repositories.map(({ name }) => name)}
        saved={saved}
        guess={guess}
        trials={tried?.trials ?? []}
        actions={{
          save: saveCommandsAction.bind(null, project),
          start: startTrialAction.bind(null, project),
          stop: stopTrialAction.bind(null, project),
        }}
      />
    </div>
  );
}
