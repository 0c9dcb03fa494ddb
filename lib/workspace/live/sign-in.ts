import type { Response } from "playwright";
import type { RoleConfig } from "@/lib/domain/commands/config";
import { firstLine } from "./launch";
import { inTime, type Tab } from "./tab";

const PASSWORD = "input[type=password]:visible";
const NAME = "input:is([type=email], [type=text], [type=tel], :not([type])):visible";

async function submitForm(tab: Tab, username: string, password: string) {
  const page = tab.page();
  const secret = page.locator(PASSWORD).first();
  await page.locator(`${PASSWORD}, ${NAME}`).first().waitFor();
  // The form's own field, not the search box above it.
  const beside = page.locator("form", { has: page.locator(PASSWORD) }).locator(NAME);
  const name = ((await beside.count()) > 0 ? beside : page.locator(NAME)).first();
  if ((await name.count()) > 0) await name.fill(username);
  // Some ask for the name first, and for the password on the next screen.
  if ((await secret.count()) === 0) await name.press("Enter");
  await secret.fill(password);
  await secret.press("Enter");
  await tab.settle();
}

async function attempt(tab: Tab, { path, username, password, expect }: RoleConfig): Promise<string | null> {
  if (password === null) return "Its password cannot be read with this server's secret. Enter it again.";
  const fault = await tab.open(path);
  if (fault) return `${path}: ${fault}`;

  const page = tab.page();
  let refusal: string | null = null;
  const watch = (response: Response) => {
    const request = response.request();
    const matters = request.isNavigationRequest() || request.postData()?.match(/pass/i);
    if (matters && response.status() >= 400) refusal = `The answer was HTTP ${response.status()}.`;
  };
  page.on("response", watch);
  try {
    await submitForm(tab, username, password);
  } catch {
    return `${path} has no form with a password field.`;
  } finally {
    page.off("response", watch);
  }

  const sign = expect
    ? {
        wait: () => page.getByText(expect).filter({ visible: true }).first().waitFor(),
        lack: `“${expect}” did not appear.`,
      }
    : { wait: () => page.locator(PASSWORD).first().waitFor({ state: "hidden" }), lack: "The form is still shown." };
  refusal ??= await sign.wait().then(
    () => null,
    () => sign.lack,
  );
  if (!tab.isOnProduct()) return "It led away from the product's address, or to a page that did not load.";
  if (refusal === null) return (await tab.isBlank()) ? "The page after it is blank." : null;
  for (const field of await page.locator(PASSWORD).all()) await field.clear().catch(() => {});
  return `${refusal} The page says: ${await tab.text()}`;
}

/** Signs in through the product's own form. Null if it worked, or else why not, in words that are yet to be masked. */
export const signIn = (tab: Tab, role: RoleConfig) => inTime(attempt(tab, role)).catch(firstLine);
