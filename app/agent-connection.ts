import { headers } from "next/headers";
import { getTranslations } from "next-intl/server";
import type { ShownChoice, ShownField } from "@/components/ui/shown-fields";
import { linkOrigin } from "@/lib/auth/origin";
import type { Scope } from "@/lib/domain/access";
import { CLIENT_NAMES, type Client, snippetsFor } from "@/lib/mcp/snippets";

/** For a new token: what to paste for each coding agent, and what to tell it then. */
export async function agentConnection(project: string, scope: Scope, token: string): Promise<ShownChoice> {
  const t = await getTranslations();
  const origin = linkOrigin(await headers());
  const snippets = snippetsFor(origin, scope, token);
  const pasted = (client: Client | "otherHint", value: string): ShownField => ({
    label: t("mcp.connect.snippet"),
    value,
    whole: true,
    hint: t("mcp.connect.once", { how: t(`mcp.connect.${client}`) }),
  });
  const order = { label: t("mcp.connect.say"), value: t(`mcp.connect.orders.${scope}`), whole: true };
  const choices = (Object.keys(CLIENT_NAMES) as Client[]).map((client) => ({
    name: CLIENT_NAMES[client] as string,
    fields: [pasted(client, snippets[client]), order],
  }));
  if (scope === "seat") {
    const command = `curl -sS -H "Authorization: Bearer ${token}" ${origin}/api/v1/projects/${project}/waiting-runs`;
    choices.push({
      name: t("mcp.connect.other"),
      fields: [pasted("otherHint", t("seats.connect.order", { command }))],
    });
  }
  return { label: t("mcp.connect.client"), choices };
}
