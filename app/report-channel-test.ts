import { getTranslations } from "next-intl/server";
import type { ActionResult } from "@/components/ui/action-result";
import type { TestReport } from "@/components/ui/tested-row";
import { describeFault } from "@/lib/i18n/describe-fault";
import type { ChannelTest } from "@/lib/operations/notifications/channels";

export async function reportChannelTest(
  channel: "mail" | "webhooks",
  result: ActionResult<ChannelTest>,
): Promise<ActionResult<TestReport>> {
  if (!result.ok) return result;
  const t = await getTranslations();
  const test = result.value;
  const value = test.works
    ? { works: true, title: t(`notifications.${channel}.works`) }
    : { works: false, title: t("notifications.testFailed"), text: describeFault(t, test) };
  return { ok: true, value };
}
