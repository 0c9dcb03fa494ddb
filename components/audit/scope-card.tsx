import { useTranslations } from "next-intl";
import { Each } from "@/components/conversation/each";
import type { Action } from "@/components/ui/action-result";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import type { AuditFile, AuditView } from "@/lib/domain/audit/audit-view";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { FileView } from "./file-view";
import { OtherFile } from "./other-file";

export function ScopeCard({ audit, read }: { audit: AuditView; read: Action<string, AuditFile> }) {
  const t = useTranslations("audit");
  const implementer = useTranslations("implementer");
  const { snapshot, follows, files, limits, declares } = audit;
  const description = follows ? t("scope.narrow", { number: follows }) : t("scope.whole");
  return (
    <Card title={t("scope.title")} description={snapshot && description}>
      <div className="flex flex-col gap-4">
        {!snapshot && <Notice>{t("attestedHelp")}</Notice>}
        <Each of={snapshot ?? []} className="space-y-1">
          {({ name, branch, base, commit, uncommitted, baseByHand, proposed }) => (
            <p className="wrap-anywhere flex flex-wrap items-center gap-x-2 gap-y-1">
              <span className="font-medium">{name}</span>
              <span className="font-mono text-muted text-xs">
                {branch} · {shortCommit(base)} → {shortCommit(commit)}
              </span>
              {uncommitted && <Badge tone="info">{t("scope.uncommitted")}</Badge>}
              {proposed && (
                <Badge tone="info">
                  {implementer("included", { count: proposed.length, numbers: proposed.join(", ") })}
                </Badge>
              )}
              {baseByHand && <Badge tone="warning">{t("scope.baseByHand")}</Badge>}
            </p>
          )}
        </Each>
        {declares.length > 0 && (
          <div>
            <h3 className="mb-1 font-medium">{t("scope.declares")}</h3>
            <Each of={declares} className="wrap-anywhere list-disc space-y-0.5 pl-4">
              {(declaration) => declaration}
            </Each>
          </div>
        )}
        {limits.length > 0 && (
          <Notice tone="warning" title={t("scope.limits")}>
            <Each of={limits} className="list-disc space-y-0.5 pl-4">
              {({ kind, subject, detail = "" }) => t(`limits.${kind}`, { subject, detail })}
            </Each>
          </Notice>
        )}
        {snapshot && (
          <div>
            <h3 className="font-medium">{t("scope.files", { count: files.length })}</h3>
            <Each of={files} label={t("scope.title")} className="divide-y border-b">
              {({ path, reasons, unread }) => (
                <FileView
                  path={path}
                  read={read}
                  summary={
                    <>
                      <span className="mr-2 font-mono text-[0.8125rem] text-fg">{path}</span>
                      {unread && <Badge tone="warning">{t("scope.notRead")}</Badge>}
                      <span className="block font-normal text-xs">
                        {reasons.map(({ kind, of = "" }) => t(`reasons.${kind}`, { of })).join(" · ")}
                      </span>
                    </>
                  }
                />
              )}
            </Each>
            <OtherFile read={read} />
            <p className="mt-1 text-muted text-xs">{t("scope.method")}</p>
          </div>
        )}
      </div>
    </Card>
  );
}
