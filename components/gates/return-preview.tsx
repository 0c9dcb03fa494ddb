import { useFormatter, useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import type { ReturnTarget } from "@/lib/domain/gates/gates-view";

type Props = { targets: ReturnTarget[]; feature: string; gate: number };

/** What a return would reopen, told before it is filed. */
export function ReturnPreview({ targets, feature, gate }: Props) {
  const t = useTranslations("gates.preview");
  const formatter = useFormatter();
  const passes = targets.find(({ slug }) => slug === feature)?.passes.filter((passed) => passed >= gate);
  return (
    <div aria-live="polite" className="empty:-mt-4">
      {passes && gate > 0 && (
        <Notice tone={passes.length > 0 ? "warning" : "neutral"}>
          {passes.length > 0
            ? t("some", { feature, gate, count: passes.length, gates: formatter.list(passes.map(String)) })
            : t("none", { feature, gate })}
        </Notice>
      )}
    </div>
  );
}
