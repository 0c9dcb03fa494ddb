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

/** The dialog or side panel that is on top. */
export const DIALOG = "[role=dialog]:not([data-nested-dialog-open])";

const CONTRAST = "color-contrast";
/** Room for the longest dialog without scrolling. */
const TALL = 3000;

/** A colour that is still fading, or has yet to begin to, has no contrast to speak of. A spinner never ends. */
function settle(page: Page) {
  return page.waitForFunction(
    () =>
      !document.querySelector("[data-starting-style]") &&
      !document.getAnimations().some((one) => one instanceof CSSTransition),
  );
}

async function runAxe(page: Page, within: string, options = {}) {
  // Sending axe takes longer than running it, so each document gets it once.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ["violations", "incomplete"], ...options });
  const { violations, incomplete } = await (within === "html" ? axe : axe.include(within)).setLegacyMode().analyze();
  const unjudged = incomplete
    .flatMap(({ id, nodes }) => (id === CONTRAST ? nodes : []))
    .map(({ html, any }) => ({ html, why: any[0]?.data?.messageKey }))
    // Arrows and ticks are no text.
    .filter(({ why }) => why !== "nonBmp");
  return {
    faults: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    unjudged: unjudged.map(({ html, why }) => `${CONTRAST} could not be judged (${why}): ${html}`),
  };
}

/**
 * Left to itself, axe misses pale text in a dialog. It skips what lies outside the box of a body whose scrolling is
 * locked, and calls "incomplete" what is scrolled out of view or lies over several elements of the page behind.
 * So contrast is judged on the whole dialog with nothing around it, and what still cannot be judged is a fault.
 */
async function contrastAlone(page: Page, within: string, width: number) {
  await page.setViewportSize({ width, height: TALL });
  const alone = await page.addStyleTag({
    content: `html, body { overflow: visible !important; visibility: hidden } ${within} { visibility: visible }`,
  });
  await settle(page);
  const { faults, unjudged } = await runAxe(page, within, { runOnly: [CONTRAST] });
  await alone.evaluate((style: Element) => style.remove());
  return [...faults, ...unjudged];
}

/** What is wrong with the page, or with the one dialog or panel that `within` selects. */
export async function faultsIn(page: Page, { colorScheme, width }: Look, within = "html") {
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  await settle(page);
  const { faults } = await runAxe(page, within, { rules: { [CONTRAST]: { enabled: within === "html" } } });
  const overflow = await page
    .locator(within === "html" ? within : `${within} > :first-child`)
    .evaluate((box) => box.scrollWidth - box.clientWidth);
  if (overflow > 0) faults.push(`scrolls sideways by ${overflow} px`);
  if (within !== "html") faults.push(...(await contrastAlone(page, within, width)));
  return faults;
}

/** Checks what is showing in each look, without a reload. It goes on after a fault, so that one run lists them all. */
export async function inspect(page: Page, looks: Look[], name: string, within = "html") {
  for (const look of looks) {
    expect.soft(await faultsIn(page, look, within), `${name}, ${look.colorScheme}, ${look.width} px`).toEqual([]);
  }
}

/** Checks the dialog that has just been opened over this many panels, and closes it. */
export async function inspectDialog(page: Page, looks: Look[], name: string, panels = 0) {
  const all = page.locator("[role=dialog]");
  await expect(all).toHaveCount(panels + 1);
  await inspect(page, looks, name, DIALOG);
  await page.keyboard.press("Escape");
  await expect(all).toHaveCount(panels);
}

/** Opens and checks each dialog that the page or its side panel offers, unless its button's words are in `seen`. */
export async function inspectDialogs(page: Page, looks: Look[], name: string, seen: Set<string>) {
  const panel = page.locator(DIALOG);
  const panels = await panel.count();
  const place = panels > 0 ? panel : page.getByRole("main");
  for (const trigger of await place.locator("button[aria-haspopup=dialog]:enabled:visible").elementHandles()) {
    const words = `${panels > 0 ? "panel" : "page"} › ${await trigger.innerText()}`;
    if (seen.has(words) || !(await trigger.isVisible())) continue;
    seen.add(words);
    await trigger.click();
    await inspectDialog(page, looks, `${name} › ${words}`, panels);
  }
}
