import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import type { Filler, SeatRole } from "@/lib/domain/seats/seat";
import { useFillerName } from "./use-filler-name";

type Props = { seats: (Filler & { role?: SeatRole })[]; changeHref: string | null };

/** Says who fills the seats, and so where a heist's words will go. */
export function SeatLine({ seats, changeHref }: Props) {
  const t = useTranslations("seats.line");
  const all = useTranslations("conversation");
  const nameOf = useFillerName();
  const [first] = seats;
  if (!first) return null;
  const action = changeHref && (
    <ButtonLink size="sm" href={changeHref}>
      {t("change")}
    </ButtonLink>
  );

  const fault = seats.find((seat) => seat.fault)?.fault;
  if (fault) {
    return (
      <Notice tone="warning" title={t("broken")} action={action}>
        {all(`failure.${fault}`)}
      </Notice>
    );
  }
  if (seats.every(({ kind, id }) => kind === first.kind && id === first.id)) {
    return (
      <Notice title={t(first.kind, { name: nameOf(first) })} action={action}>
        {t(`${first.kind}Help`)}
      </Notice>
    );
  }
  return (
    <Notice title={t("mixed")} action={action}>
      {seats.map(
        (seat) =>
          seat.role && <p key={seat.role}>{t("one", { role: all(`role.${seat.role}`), name: nameOf(seat) })}</p>,
      )}
    </Notice>
  );
}
