import { expect, test } from "vitest";
import { BLANK_ENVIRONMENT, NO_CONFIG } from "@/lib/domain/commands/config";
import { withShell, withSite } from "../commands/shell";
import { manageServices } from "./services";
import { beginVisit } from "./visit";

/** Each dependency is a file in the checkout, which is healthy while it exists. */
const asFile = (name) => ({ name, stop: `rm ${name}`, start: `touch ${name}` });

function withServices(dependencies, work, signal) {
  const names = dependencies.map(({ name }) => name);
  const health = names.map((name) => ({ name, check: `test -e ${name}` }));
  const setup = { ...BLANK_ENVIRONMENT, up: `touch ${names.join(" ")}`, down: "ls", health, dependencies };
  return withSite([], { sandbox: { fault: "none" }, config: NO_CONFIG, following: { signal } }, (site) =>
    withShell(site, false, async (shell) => {
      const services = manageServices(shell, setup, signal);
      expect(await services.bringUp()).toEqual([]);
      await work(services, async () => (await shell.run("ls")).output);
    }),
  );
}

test("a dependency is started again before the product is taken down, even after a cancel", () => {
  const cancel = new AbortController();
  async function work(services, running) {
    expect(await services.stop("mail")).toBeNull();
    expect(await running()).toBe("queue\n");
    cancel.abort();
    await services.takeDown();
    expect(services.records().at(-1)).toMatchObject({ command: "ls", output: "mail\nqueue\n" });
  }
  return withServices([asFile("mail"), asFile("queue")], work, cancel.signal);
});

test("a stop that fails halfway is undone, and counts as no outage", () =>
  withServices([{ ...asFile("mail"), stop: "rm mail; exit 3" }], async (services, running) => {
    const visit = beginVisit({ services });
    expect(await visit.stop("mail")).toBe("exit 3");
    expect(await running()).toBe("mail\n");
    expect(visit.coverage()).toMatchObject({ stopped: [], notRestarted: [] });
  }));

test("only one dependency is down at a time, and one that does not come back is on record", () =>
  withServices([{ ...asFile("mail"), start: "exit 4" }, asFile("queue")], async (services, running) => {
    const visit = beginVisit({ services });
    expect(await visit.stop("mail")).toBeNull();
    await expect(visit.stop("queue")).rejects.toThrow("only one may be down");
    await visit.restore();
    expect(await running()).toBe("queue\n");
    expect(visit.coverage().notRestarted).toEqual(["mail"]);
  }));
