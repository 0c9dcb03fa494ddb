import { clsx } from "clsx";
import { Minus, Pencil, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { Each } from "@/components/conversation/each";
import { Badge } from "@/components/ui/badge";
import { type Diff, type DiffLine, isEmpty } from "@/lib/domain/contract/compare";
import type { Side } from "@/lib/domain/features/feature";

const LOOKS = {
  added: { tone: "success", icon: Plus },
  changed: { tone: "warning", icon: Pencil },
  removed: { tone: "danger", icon: Minus },
} as const;

function Line({ change, field, risk, text }: DiffLine) {
  const t = useTranslations();
  const Words = ({ added: "ins", removed: "del", kept: "span" } as const)[change];
  const Icon = change === "kept" ? null : LOOKS[change].icon;
  return (
    <div
      className={clsx(
        "flex gap-2 px-2 py-1",
        { added: "bg-success-soft", removed: "bg-danger-soft", kept: "text-muted" }[change],
      )}
    >
      <span className="w-3.5 shrink-0">
        {Icon && change !== "kept" && (
          <Icon role="img" aria-label={t(`contract.change.${change}`)} className="h-lh w-3.5" />
        )}
      </span>
      <p className="min-w-0 whitespace-pre-wrap">
        {field && <span className="text-muted">{t(`contract.diff.field.${field}`)} </span>}
        {risk && <span className="text-muted">{t(`conclusions.risk.${risk}`)} · </span>}
        <Words className={change === "added" ? "no-underline" : "decoration-muted/60"}>
          {field === "side" ? t(`board.features.sides.${text as Side}`) : text}
        </Words>
      </p>
    </div>
  );
}

/** Only the lines that differ, each with the ones beside it. */
function Lines({ of }: { of: DiffLine[] }) {
  const differs = (line?: DiffLine) => line !== undefined && line.change !== "kept";
  const shown = of.filter((line, index) => [of[index - 1], line, of[index + 1]].some(differs));
  return (
    <Each of={shown} className="mt-1.5 overflow-hidden rounded-md border">
      {(line) => <Line {...line} />}
    </Each>
  );
}

export function DiffView({ diff }: { diff: Diff }) {
  const t = useTranslations("contract");
  if (isEmpty(diff)) return <p className="text-muted">{t("diff.none")}</p>;
  return (
    <div className="space-y-4">
      {diff.features.map(({ slug, title, change, lines }) => (
        <div key={slug} className="break-inside-avoid">
          <p className="font-medium">
            {title} <span className="mx-1 font-normal text-muted">#{slug}</span>{" "}
            <Badge {...LOOKS[change]}>{t(`change.${change}`)}</Badge>
          </p>
          <p className="text-muted text-xs">{t(`diff.means.${change}`)}</p>
          <Lines of={lines} />
        </div>
      ))}
      {diff.sections.map(({ name, lines }) => (
        <div key={name} className="break-inside-avoid">
          <p className="font-medium">{t(`section.${name}`)}</p>
          <Lines of={lines} />
        </div>
      ))}
    </div>
  );
}
