import { Hourglass } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Byline } from "@/components/conversation/byline";
import { TurnButton } from "@/components/conversation/turn-button";
import type { Action } from "@/components/ui/action-result";
import { ButtonLink } from "@/components/ui/button-link";
import type { Speaker } from "@/lib/domain/conversation/timeline";

type Props = {
  speaker: Speaker;
  /** The form, for the person whose seat it is. */
  formHref: string | null;
  cancel: Action<void> | null;
  children?: ReactNode;
};

/** Stands where the card would be while a person or an outside agent has the turn. */
export function WaitingForSeat({ speaker, formHref, cancel, children }: Props) {
  const t = useTranslations("seats.waiting");
  const cancelLabel = useTranslations("common")("cancel");
  const { holder } = speaker;
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-xl border bg-surface p-4 shadow-card">
      <Hourglass aria-hidden className="size-4 text-accent" />
      <div className="min-w-0 grow basis-48">
        <p className="wrap-anywhere font-medium">
          {formHref ? t("you") : holder ? t("holder", { name: holder }) : t("agent")}
        </p>
        <Byline speaker={speaker} />
      </div>
      {formHref && (
        <ButtonLink size="sm" variant="primary" href={formHref}>
          {t("open")}
        </ButtonLink>
      )}
      {children}
      {cancel && (
        <TurnButton size="sm" action={cancel}>
          {cancelLabel}
        </TurnButton>
      )}
    </div>
  );
}
