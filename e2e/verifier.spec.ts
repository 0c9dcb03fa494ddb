import { startModelServer } from "../test/model-server/model-server";
import { auditReply, gatesReply, LEAK, LEAKING, ORDER_TEST } from "../test/model-server/verifier-script";
import { ORDER_DECLARATION, ORDER_ENDPOINT, SHOP } from "../test/shop";
import { expectAccessible } from "./support/accessibility";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";
import { attachRepository } from "./support/repositories";

test("the writer sends the verifier through five gates, and it goes on to the audit by itself", async ({
  page,
  start,
}) => {
  const held = Promise.withResolvers<void>();
  const model = await startModelServer({
    async reply(request) {
      if (request.toolResults.length === 0)
        return { toolCalls: [{ name: "read_file", input: { path: "shed/orders.js" } }] };
      await held.promise;
      const reply = String(request.task) === "audit" ? auditReply(request, LEAKING) : gatesReply(request);
      return JSON.stringify(reply).replaceAll("shop/", "shed/");
    },
  });
  const { owner, path, url, addPerson } = await startProject(page, await start({ env: model.env("anthropic") }));
  const engineer = await addPerson("Eli Engineer", "engineer");
  const shed = await attachRepository(owner, path, SHOP);
  shed.git("switch", "-c", "orders");
  shed.commit({ ...ORDER_ENDPOINT, ...ORDER_TEST });
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Orders online", adopt: true });
  const facts = { declares: [ORDER_DECLARATION], criteria: ["An order is found by its id"], branch: "orders" };
  await engineer.api("POST", `${path}/heists/launch/features`, { slug: "orders", title: "Orders", ...facts });
  await owner.api("POST", `${path}/features/orders/gates/1/verdict`, { met: true, evidence: "Read.", through: 2 });
  await owner.api("POST", `${path}/features/orders/gates/3/submission`, { note: "Done.", through: 8 });

  await page.goto(`${url}/settings/checking`);
  const save = page.getByRole("button", { name: "Save" });
  await expect(save).toBeEnabled();
  await page.getByRole("checkbox", { name: "Start the verifier on every submission" }).check();
  await page.getByLabel("Docs paths").fill("*.md");
  await save.click();
  await expect(page.getByText("Saved")).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${url}/h/launch/gates?feature=orders&gate=3`);
  const panel = page.getByRole("dialog");
  await panel.getByRole("button", { name: "Send to the verifier" }).click();
  await expect(panel).toContainText("Checking gates 3 to 7");
  await expect(panel).toContainText("Reading shed/orders.js");
  await expectAccessible(page);
  held.resolve();
  await expect(panel).toContainText("Looked for a declared operation with no route.");

  await page.goto(`${url}/h/launch/gates?feature=orders&gate=8`);
  await expect(panel.getByRole("link", { name: `F-1 ${LEAK.title}` })).toBeVisible();
  await expect(panel.getByRole("link", { name: "Open F-1" })).toBeVisible();
  await expect(panel).toContainText("Verifier (agent) completed an audit");
  await expect(page.getByText("Found at gate 8 of #orders")).toBeVisible();
  await model.close();
});
