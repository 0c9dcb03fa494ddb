import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { buttonClass } from "@/components/ui/button-class";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";

export function ExportCard({ project, heist }: { project: string; heist: string }) {
  const t = useTranslations("imports.export");
  const download = (
    <a download href={`/api/v1/projects/${project}/heists/${heist}/export.zip`} className={buttonClass({})}>
      <Download aria-hidden />
      {t("download")}
    </a>
  );
  return (
    <Card title={t("title")} description={t("description")} actions={download}>
      <CopyField
        whole
        label={t("command")}
        value={`sekisho export --project ${project} --heist ${heist}`}
        className="max-w-2xl"
      />
    </Card>
  );
}
