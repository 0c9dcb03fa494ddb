import { useTranslations } from "next-intl";
import type { Unmerged } from "@/lib/domain/acceptance/closing";

/** The features that a sweep did not find on a default branch, and what to do about it. */
export function UnmergedList({ unmerged }: { unmerged: Unmerged[] }) {
  const t = useTranslations("acceptance.unmerged");
  return [...unmerged.map((one) => t("line", { ...one })), t("help")].map((words) => (
    <span key={words} className="wrap-anywhere block">
      {words}
    </span>
  ));
}
