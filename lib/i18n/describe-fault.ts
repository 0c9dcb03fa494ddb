import type { Fault } from "@/lib/domain/notifications/notice";
import type { Translator } from "./translator";

/** Why a notification did not arrive, as a sentence. */
export function describeFault(t: Translator, { cause, detail }: Fault): string {
  const sentence = t(`notifications.causes.${cause}`);
  return detail ? t("notifications.detail", { cause: sentence, detail }) : sentence;
}
