import { findingKey, motionValues } from "@/lib/domain/findings/finding";
import type { Language } from "@/lib/domain/language";
import type { Card } from "@/lib/domain/questions/card";
import { SECOND_OPTIONS, TOLERANCE_OPTIONS } from "@/lib/domain/tolerance/tolerance";
import { translator } from "@/lib/i18n/translator";
import type { Reading } from "../operation";
import { pendingRequest } from "./pending-request";

/** The heist's pending question for auditors. Null if there is none, or if this reader may not decide it. */
export async function toleranceCard(reading: Reading, heistId: string, language: Language): Promise<Card | null> {
  const pending = await pendingRequest(reading, heistId);
  if (!pending) return null;
  const { finding, request } = pending;
  const { title, severity, returnTo } = finding;
  const t = translator(language);
  const { motion, expiresOn: day } = request;
  const asked = motion && {
    ...motionValues(motion),
    finding: findingKey(finding.number),
    severity: motion.kind === "downgrade" ? t(`board.severities.${motion.severity}`) : "",
    day,
  };
  const options = asked
    ? SECOND_OPTIONS.map((id) => ({
        id,
        label: t(`register.second.${id}`),
        description: t(`register.second.effect.${id}`, asked),
      }))
    : TOLERANCE_OPTIONS.map((id) => ({
        id,
        label: t(`board.decision.${id}.label`),
        description: t(`board.card.${id}`, { day }),
      }));
  const context = [
    t("board.card.finding", { title, severity: t(`board.severities.${severity}`), ...returnTo }),
    t("board.card.reason", { name: request.by.name, reason: request.reason }),
    request.control && t("board.card.control", { control: request.control }),
  ];
  return {
    id: request.questionId,
    kind: "tolerance",
    prompt: asked
      ? t("register.second.prompt", asked)
      : t("board.card.prompt", { finding: findingKey(finding.number) }),
    context: context.filter(Boolean).join("\n\n"),
    options: options.map((option) => ({ ...option, recommendedBecause: null })),
    fixed: true,
  };
}
