import { useTranslations } from "next-intl";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { type ChangeView, changeBranch, changeFileName } from "@/lib/domain/implementer/change-view";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { DownloadButton } from "./download-button";

type Props = { project: string; feature: string; number: number; patch: ChangeView["patches"][number] };

export function TakeCard({ project, feature, number, patch: { repository, commit, fit } }: Props) {
  const t = useTranslations("implementer.take");
  const branch = changeBranch(feature, number);
  const file = (form: "patch" | "bundle") => ({
    href: `/api/v1/projects/${project}/features/${feature}/changes/${number}/download?form=${form}&repository=${repository}`,
    fileName: changeFileName(feature, number, repository, form),
  });
  const [patch, bundle] = [file("patch"), file("bundle")];
  return (
    <Card
      title={t("title", { repository })}
      description={t(fit === "waiting" ? "help" : fit, { commit: shortCommit(commit) })}
    >
      <div className="flex flex-col gap-4">
        <div className="flex flex-col gap-3">
          <DownloadButton {...patch} primary={fit === "waiting"}>
            {t("patch")}
          </DownloadButton>
          <CopyField
            whole
            label={t("patchCommand")}
            value={`git am --keep-cr ${patch.fileName}`}
            hint={t("patchHint")}
          />
        </div>
        {fit === "waiting" && (
          <div className="flex flex-col gap-3 border-t pt-4">
            <DownloadButton {...bundle}>{t("bundle")}</DownloadButton>
            <CopyField
              whole
              label={t("bundleCommand")}
              value={`git fetch ${bundle.fileName} ${branch}:${branch}`}
              hint={t("bundleHint")}
            />
          </div>
        )}
      </div>
    </Card>
  );
}
