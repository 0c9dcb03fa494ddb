import Link from "next/link";
import { useTranslations } from "next-intl";
import { boardHref } from "@/components/board/board-address";
import { useWords } from "@/components/board/use-words";
import { Badge } from "@/components/ui/badge";
import { Time } from "@/components/ui/time";
import { AUDIT_GATE } from "@/lib/domain/audit/result";
import type { HistoryRecord } from "@/lib/domain/gates/gates-view";
import { shortCommit } from "@/lib/domain/repositories/snapshot";

export function GateHistory({ project, history }: { project: string; history: HistoryRecord[] }) {
  const t = useTranslations("gates");
  const imports = useTranslations("imports");
  const words = useWords();
  if (history.length === 0) return <p className="text-muted">{t("panel.noHistory")}</p>;
  return (
    <ol className="space-y-3">
      {history.map(({ id, kind, gate, by, at, text, finding, snapshot, voided, selfChecked, imported }) => (
        <li key={id} className="wrap-anywhere">
          <p className="flex flex-wrap items-baseline gap-x-2">
            <span className="font-medium">
              {imported
                ? imports("record", { name: by?.name ?? "", kind: kind.replace("-", "_") })
                : t(`records.${kind === "met" && gate === AUDIT_GATE ? "audited" : kind}`, {
                    name: by ? words.name(by) : "",
                    gate,
                  })}
            </span>
            {finding && (
              <Link href={boardHref({ project }, { finding })} className="text-accent underline">
                {finding}
              </Link>
            )}
            {voided && <Badge>{t("panel.void")}</Badge>}
            {selfChecked && <Badge tone="warning">{t("selfChecked")}</Badge>}
            <Time value={at} className="ml-auto text-muted text-xs" />
          </p>
          {text && <p className="whitespace-pre-wrap text-muted">{text}</p>}
          {snapshot && (
            <p className="text-muted text-xs">
              {t(kind === "submitted" ? "panel.submittedCode" : "panel.code")}{" "}
              {snapshot.map(({ name, commit }) => `${name}@${shortCommit(commit)}`).join(", ")}
            </p>
          )}
        </li>
      ))}
    </ol>
  );
}
