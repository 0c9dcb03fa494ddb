import type { Browser } from "playwright";
import type { RoleConfig } from "@/lib/domain/commands/config";
import type {
  AxeFinding,
  ConsoleError,
  Coverage,
  Screenshot,
  Standing,
  Unscanned,
} from "@/lib/domain/commands/evidence";
import type { Mask } from "@/lib/domain/commands/mask";
import { runAxe } from "./axe";
import type { Services } from "./services";
import { signIn } from "./sign-in";
import { openTab, type Tab } from "./tab";

export interface Scene {
  browser: Browser;
  addresses: string[];
  roles: RoleConfig[];
  services: Services;
  mask: Mask;
}

const MOST = { screenshots: 60, consoleErrors: 200, errorCharacters: 1000 };

function addOnce<T>(list: T[], item: T) {
  if (!list.some((other) => JSON.stringify(other) === JSON.stringify(item))) list.push(item);
}

/** One reviewer's way through the product, and the record of it that the reviewer cannot write. */
export function beginVisit({ browser, addresses, roles, services, mask }: Scene) {
  const screenshots: Screenshot[] = [];
  const consoleErrors: ConsoleError[] = [];
  const violations: AxeFinding[] = [];
  const coverage: Omit<Coverage, "notRestarted"> = {
    signedIn: [],
    pages: [],
    actions: 0,
    stopped: [],
    seenDown: [],
    scanned: [],
  };
  let tab: Tab | null = null;
  let role: string | null = null;
  /** The dependency that is known to be down, and whether the product has been used since. */
  let outage: { name: string; felt: boolean } | null = null;

  const brief = (text: string) => mask(text).slice(0, MOST.errorCharacters).toWellFormed();
  const standing = (): Standing => ({ path: brief(tab?.path() ?? "/"), role, down: outage ? [outage.name] : [] });
  function onError(text: string) {
    if (consoleErrors.length < MOST.consoleErrors) addOnce(consoleErrors, { text: brief(text), ...standing() });
  }
  async function currentTab() {
    tab ??= await openTab({ browser, addresses, onError });
    return tab;
  }
  function used() {
    if (outage) outage.felt = true;
    if (tab?.isOnProduct()) addOnce(coverage.pages, { role, path: standing().path });
  }

  async function scan(one: Tab, as: string | null) {
    const found = await runAxe(one, as, mask);
    addOnce(coverage.scanned, { role: as, path: brief(one.path()) });
    for (const finding of found) {
      const alike = violations.filter(({ rule, path }) => rule === finding.rule && path === finding.path);
      const targets = finding.targets.filter((target) => !alike.some((seen) => seen.targets.includes(target)));
      if (targets.length > 0) violations.push({ ...finding, targets });
    }
    return found;
  }

  /** Whatever shows a secret is painted over. */
  async function capture(one: Tab) {
    const page = one.page();
    const hidden = roles.flatMap(({ password }) => (password ? [page.getByText(password)] : []));
    const lines = new Set((await one.text()).split(/[\n\t]/).filter((line) => mask(line) !== line));
    for (const line of lines) hidden.push(page.getByText(line.trim()));
    for (const field of await page.locator(":is(input:not([type=password]), textarea):visible").all()) {
      const value = await field.inputValue();
      if (mask(value) !== value) hidden.push(field);
    }
    return page.screenshot({ mask: hidden, maskColor: "#555" });
  }

  async function restore() {
    await services.restore();
    if (services.stopped().length === 0) outage = null;
  }

  return {
    tab: currentTab,
    standing,
    shown: () => (tab?.isOnProduct() ? standing().path : null),
    restore,
    evidence: () => ({ screenshots: [...screenshots], consoleErrors: [...consoleErrors], violations: [...violations] }),
    coverage: (): Coverage => structuredClone({ ...coverage, notRestarted: services.stopped() }),
    scan: async () => scan(await currentTab(), role),

    /** As a new visitor, so that nothing of the last role is left. */
    async signIn(name: string): Promise<string | null> {
      const found = roles.find((one) => one.name === name);
      if (!found)
        throw new Error(`There is no such role. There are: ${roles.map((one) => one.name).join(", ") || "none"}.`);
      await tab?.close();
      [tab, role] = [null, null];
      const fault = await signIn(await currentTab(), found);
      if (fault === null) {
        role = name;
        addOnce(coverage.signedIn, name);
      }
      used();
      return fault;
    },

    async open(path: string) {
      const fault = await (await currentTab()).open(path);
      used();
      return fault;
    },

    acted() {
      coverage.actions += 1;
      used();
    },

    async screenshot(caption: string): Promise<Screenshot> {
      if (screenshots.length >= MOST.screenshots)
        throw new Error(`A run keeps ${MOST.screenshots} screenshots at most.`);
      const one = await currentTab();
      if (one.page().url() === "about:blank") throw new Error("No page is open yet.");
      const seen = { png: await capture(one), blank: await one.isBlank(), consoleErrors: one.errors().map(brief) };
      const taken = { number: screenshots.length + 1, caption: brief(caption), ...standing(), ...seen };
      screenshots.push(taken);
      if (outage?.felt) addOnce(coverage.seenDown, outage.name);
      return taken;
    },

    /** One at a time, so that what the screen shows has one cause. */
    async stop(name: string) {
      const [other] = services.stopped();
      if (other) throw new Error(`${other} is stopped. Start it first: only one may be down at a time.`);
      const fault = await services.stop(name);
      if (fault !== null) return fault;
      outage = { name, felt: false };
      addOnce(coverage.stopped, name);
      return null;
    },

    async start(name: string) {
      const fault = await services.start(name);
      if (fault === null && outage?.name === name) outage = null;
      return fault;
    },

    /** Checks each role's first page and every page that was visited, with all dependencies up. */
    async scanAll(): Promise<{ violations: AxeFinding[]; unscanned: Unscanned[] }> {
      await restore();
      const unscanned: Unscanned[] = [];
      for (const visitor of [null, ...roles]) {
        const as = visitor?.name ?? null;
        const visited = coverage.pages.filter((page) => page.role === as).map(({ path }) => path);
        const doors = visitor ? [] : [addresses[0] ?? "/", ...roles.map(({ path }) => path)];
        const one = await openTab({ browser, addresses });
        async function check(path: string, fault: string | null) {
          // The product has no such page for this visitor, as when a scenario tried what a role may not see.
          if (fault?.startsWith("HTTP 4")) return;
          const checked = fault === null && one.isOnProduct() && (await scan(one, as).catch(() => null));
          if (!checked) addOnce(unscanned, { role: as, path: brief(path) });
        }
        if (visitor && (await signIn(one, visitor)) !== null) unscanned.push({ role: as, path: null });
        else {
          const first = visitor && one.path();
          if (first) await check(first, null);
          for (const path of new Set([...doors, ...visited])) {
            if (path !== first) await check(path, await one.open(path).catch(String));
          }
        }
        await one.close();
      }
      return { violations: [...violations], unscanned };
    },
  };
}

export type Visit = ReturnType<typeof beginVisit>;
