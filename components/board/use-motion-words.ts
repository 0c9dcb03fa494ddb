import { useTranslations } from "next-intl";
import { motionValues } from "@/lib/domain/findings/finding";
import type { RequestView } from "@/lib/domain/tolerance/tolerance";
import { useWords } from "./use-words";

/** The values of the messages about what waits for a second person. */
export function useMotionWords({ motion, by, expiresOn }: RequestView) {
  const t = useTranslations("board.severities");
  const words = useWords();
  const severity = motion?.kind === "downgrade" ? t(motion.severity) : "";
  return { ...motionValues(motion), severity, name: words.name(by), day: words.day(expiresOn) };
}
