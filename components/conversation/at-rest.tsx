import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import { TurnButton } from "./turn-button";

type Props = {
  state: "tabled" | "abandoned" | "closed" | "concluded" | "signed" | "building";
  path: string;
  donName: string;
  takeUp: Action<void> | null;
  draft: Action<void> | null;
};

/** Nobody is being asked and no agent is at work. */
export function AtRest({ state, path, donName, takeUp, draft }: Props) {
  const t = useTranslations("conversation");
  const draftLabel = useTranslations("contract")("action.draft");
  const onward = (
    <>
      <ButtonLink href={`${path}/features`}>{t("rest.features")}</ButtonLink>
      <ButtonLink href={`${path}/board`}>{t("rest.board")}</ButtonLink>
    </>
  );
  const resume = takeUp && (
    <TurnButton variant="primary" action={takeUp}>
      {t("heist.takeUp")}
    </TurnButton>
  );
  const begin = draft && (
    <TurnButton variant="primary" action={draft}>
      {draftLabel}
    </TurnButton>
  );
  return (
    <Notice
      tone={state === "signed" || state === "closed" ? "success" : "neutral"}
      title={t(`rest.${state}`)}
      action={
        { tabled: resume, abandoned: null, closed: null, concluded: begin, signed: onward, building: onward }[state]
      }
    >
      {t(`rest.${state}Text`, { name: donName })}
    </Notice>
  );
}
