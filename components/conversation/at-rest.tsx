import { useTranslations } from "next-intl";
import type { Action } from "@/components/ui/action-result";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import { TurnButton } from "./turn-button";

type Props = {
  state: "tabled" | "abandoned" | "concluded" | "building";
  path: string;
  donName: string;
  takeUp: Action<void> | null;
};

/** Nobody is being asked and no agent is at work. */
export function AtRest({ state, path, donName, takeUp }: Props) {
  const t = useTranslations("conversation");
  const onward = (
    <>
      <ButtonLink href={`${path}/features`}>{t("rest.features")}</ButtonLink>
      {state === "building" && <ButtonLink href={`${path}/board`}>{t("rest.board")}</ButtonLink>}
    </>
  );
  const resume = takeUp && (
    <TurnButton variant="primary" action={takeUp}>
      {t("heist.takeUp")}
    </TurnButton>
  );
  return (
    <Notice
      tone={state === "concluded" ? "success" : "neutral"}
      title={t(`rest.${state}`)}
      action={{ tabled: resume, abandoned: null, concluded: onward, building: onward }[state]}
    >
      {t(`rest.${state}Text`, { name: donName })}
    </Notice>
  );
}
