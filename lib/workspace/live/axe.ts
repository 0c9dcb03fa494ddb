import type { AxeFinding } from "@/lib/domain/commands/evidence";
import type { Mask } from "@/lib/domain/commands/mask";
import { inTime, type Tab } from "./tab";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const MOST_TARGETS = 10;

/** What axe finds on the page as it stands. */
export async function runAxe(tab: Tab, role: string | null, mask: Mask): Promise<AxeFinding[]> {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const { violations } = await inTime(new AxeBuilder({ page: tab.page() }).withTags(WCAG_AA).analyze());
  return violations.map(({ id, impact, help, helpUrl, nodes }) => ({
    rule: id,
    impact: impact ?? "minor",
    help,
    helpUrl,
    path: mask(tab.path()),
    role,
    targets: nodes.slice(0, MOST_TARGETS).map(({ target }) => mask(target.join(" "))),
  }));
}
