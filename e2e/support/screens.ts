import { globSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright/test";
import { expect } from "./fixtures";

/** Every page's route as its folders spell it, without route groups: `/p/[project]/board`. */
export function pageRoutes(): string[] {
  const files = globSync("**/page.tsx", { cwd: join(import.meta.dirname, "../../app") });
  return files.map((file) => `/${file}`.replace(/\/\(\w+\)|\/page\.tsx$/g, "") || "/").sort();
}

export type Look = { colorScheme: "light" | "dark"; width: number };

/** A colour that is still fading has no contrast to speak of. A spinner never ends. */
function settle(page: Page) {
  return page.waitForFunction(() => !document.getAnimations().some((one) => one instanceof CSSTransition));
}

/** Checks what is showing in each look, without a reload. It goes on after a fault, so that one run lists them all. */
export async function inspect(page: Page, looks: Look[], name: string, within = "html") {
  for (const { colorScheme, width } of looks) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await settle(page);
    const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
    const { violations } = await (within === "html" ? axe : axe.include(within)).analyze();
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const overflow = await page
      .locator(within === "html" ? within : `${within} > :first-child`)
      .last()
      .evaluate((box) => box.scrollWidth - box.clientWidth);
    if (overflow > 0) faults.push(`scrolls sideways by ${overflow} px`);
    expect.soft(faults, `${name}, ${colorScheme}, ${width} px`).toEqual([]);
  }
}

const DIALOG = "[role=dialog][data-modal]";

/** Opens and checks each dialog that the page or its side panel offers, unless its button's words are in `seen`. */
export async function inspectDialogs(page: Page, looks: Look[], name: string, seen: Set<string>) {
  const panel = page.getByRole("dialog");
  const place = (await panel.count()) > 0 ? panel : page.getByRole("main");
  for (const trigger of await place.locator("button[aria-haspopup=dialog]:enabled:visible").elementHandles()) {
    const words = await trigger.innerText();
    if (seen.has(words) || !(await trigger.isVisible())) continue;
    seen.add(words);
    const before = await page.locator(DIALOG).count();
    await trigger.click();
    await expect(page.locator(DIALOG)).toHaveCount(before + 1);
    await inspect(page, looks, `${name} › ${words}`, DIALOG);
    await page.keyboard.press("Escape");
    await expect(page.locator(DIALOG)).toHaveCount(before);
  }
}
