import type { Locator, Page } from "playwright";
import { z } from "zod";
import { inTime } from "./tab";
import type { Visit } from "./visit";

interface BrowserTool {
  description: string;
  input: z.ZodObject;
  /** Throws, in words that the agent can act on, when it could not do what was asked. */
  run(visit: Visit, input: unknown): Promise<string>;
}

function browserTool<S extends z.ZodObject>(
  description: string,
  input: S,
  run: (visit: Visit, input: z.output<S>) => Promise<string>,
): BrowserTool {
  return { description, input, run: (visit, parsed) => run(visit, parsed as z.output<S>) };
}

function unless(fault: string | null, what: string) {
  if (fault !== null) throw new Error(`${what}: ${fault.replaceAll("\n", " ")}`);
}

async function describePage(visit: Visit): Promise<string> {
  const tab = await visit.tab();
  const { path, role, down } = visit.standing();
  const read = async () => ((await tab.isBlank()) ? "The page is blank." : tab.page().locator(":root").ariaSnapshot());
  const shown = tab.isOnProduct() ? await inTime(read()) : "No page of the product is shown.";
  const who = role === null ? "not signed in" : `signed in as ${role}`;
  const heading = `Page ${path}, ${who}${down.map((name) => `, with ${name} stopped`).join("")}.`;
  return [heading, ...tab.takeNotes(), shown].join("\n");
}

const ACTIONS = {
  click: (target) => target.click(),
  fill: (target, value) => target.fill(value),
  select: (target, value) => target.selectOption(value),
  check: (target) => target.check(),
  uncheck: (target) => target.uncheck(),
  press: (target, value) => target.press(value),
} satisfies Record<string, (target: Locator, value: string) => Promise<unknown>>;

async function findTarget(page: Page, role: string, name: string | null, nth: number | null): Promise<Locator> {
  const by = (exact: boolean) =>
    role === "text"
      ? page.getByText(name ?? "", { exact })
      : page.getByRole(role as Parameters<Page["getByRole"]>[0], name === null ? {} : { name, exact });
  const found = (await by(true).count()) > 0 ? by(true) : by(false);
  const count = await found.count();
  if (count < (nth ?? 1)) throw new Error(`The page has ${count} such elements. Read it again.`);
  if (count > 1 && nth === null) throw new Error(`The page has ${count} such elements. Say which with nth.`);
  return found.nth((nth ?? 1) - 1);
}

// Null stands for "none", because some providers accept only strict schemas.
const Words = z.string().max(2000);
const Dependency = z.object({ name: Words });

/** All that a reviewer can do with the live product. None of it runs a script or a command of the reviewer's. */
export const BROWSER_TOOLS = {
  sign_in: browserTool(
    "Signs in as one of the project's roles, in a fresh browser session, and reads the page that follows. Sekisho types the password.",
    z.object({ role: Words }),
    async (visit, { role }) => {
      unless(await visit.signIn(role), "The sign-in failed");
      return describePage(visit);
    },
  ),

  open_page: browserTool(
    "Loads a page of the product by its path, such as /orders, and reads it.",
    z.object({ path: Words }),
    async (visit, { path }) => {
      const fault = await visit.open(path);
      return `${fault ? `Loading it gave: ${fault}\n` : ""}${await describePage(visit)}`;
    },
  ),

  read_page: browserTool(
    "Reads the current page as a tree of roles and names, with any new console errors.",
    z.object({}),
    describePage,
  ),

  act: browserTool(
    "Acts on one element of the current page, then reads the page.",
    z.object({
      action: z.enum(["click", "fill", "select", "check", "uncheck", "press"]),
      role: z
        .string()
        .regex(/^[a-z]{1,30}$/)
        .describe('As the page\'s tree gives it: button, link, textbox… Or "text", to find by words.'),
      name: Words.nullable().default(null).describe("The element's name in the tree."),
      value: Words.nullable().default(null).describe("The text to fill, the option to select or the key to press."),
      nth: z.int().min(1).nullable().default(null).describe("Which one, from 1, where several match."),
    }),
    async (visit, { action, role, name, value, nth }) => {
      const tab = await visit.tab();
      await ACTIONS[action](await inTime(findTarget(tab.page(), role, name, nth)), value ?? "");
      await tab.settle();
      visit.acted();
      return describePage(visit);
    },
  ),

  screenshot: browserTool(
    "Keeps a picture of the current page, with its console errors, as evidence. Cite its number in a finding.",
    z.object({ caption: Words }),
    async (visit, { caption }) => {
      const { number, path, blank } = await inTime(visit.screenshot(caption));
      return `Screenshot ${number} is kept, of ${path}.${blank ? " The page is blank." : ""}`;
    },
  ),

  stop_dependency: browserTool(
    "Stops one of the project's named dependencies. Then load or use a page, take a screenshot, and start it again.",
    Dependency,
    async (visit, { name }) => {
      unless(await visit.stop(name), "It did not stop");
      return `${name} is stopped. The page has not been loaded again.`;
    },
  ),

  start_dependency: browserTool(
    "Starts a stopped dependency, and waits until the product is healthy.",
    Dependency,
    async (visit, { name }) => {
      unless(await visit.start(name), "It did not come back");
      return `${name} is running.`;
    },
  ),

  check_accessibility: browserTool("Runs axe on the current page, as it stands.", z.object({}), async (visit) => {
    if (!(await visit.tab()).isOnProduct()) throw new Error("No page of the product is shown.");
    const lines = (await visit.scan()).map(
      ({ rule, impact, help, targets }) => `${rule} (${impact}): ${help}. At ${targets.join(", ")}`,
    );
    return lines.join("\n") || "axe found nothing on this page.";
  }),
};
