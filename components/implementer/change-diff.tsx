import { useTranslations } from "next-intl";
import { FileText } from "@/components/audit/file-view";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import type { ChangedFile } from "@/lib/domain/implementer/change-view";

const MOST_UNFOLDED = 12;

export function ChangeDiff({ files }: { files: ChangedFile[] }) {
  const t = useTranslations("implementer.diff");
  return (
    <Card title={t("title", { count: files.length })} description={t("masked")}>
      {files.map(({ path, change, from = "", diff, cut }) => (
        <Disclosure
          key={path}
          open={files.length <= MOST_UNFOLDED}
          summary={
            <>
              <span className="font-mono text-[0.8125rem] text-fg">{path}</span>{" "}
              <span className="font-normal text-xs">{t(change, { from })}</span>
            </>
          }
        >
          {diff.length > 0 ? (
            <FileText file={{ path, diff, text: null, unread: null }} />
          ) : (
            <p className="text-muted">{t("none")}</p>
          )}
          {cut && <p className="mt-2 text-warning">{t("cut")}</p>}
        </Disclosure>
      ))}
    </Card>
  );
}
