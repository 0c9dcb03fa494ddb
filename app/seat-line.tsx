import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import { chosenModel } from "@/lib/models/model-choice";

/** Says who fills the agents' seats on this installation. */
export function SeatLine() {
  const t = useTranslations("settings.seat");
  const choice = chosenModel();
  if (choice === null) return <Notice title={t("checklist")}>{t("checklistHelp")}</Notice>;
  if ("failure" in choice) {
    return (
      <Notice tone="warning" title={t("broken")}>
        {t("brokenHelp", { setting: choice.failure.detail ?? "SEKISHO_MODEL" })}
      </Notice>
    );
  }
  return <Notice title={t("model", { model: `${choice.provider}:${choice.model}` })}>{t("modelHelp")}</Notice>;
}
