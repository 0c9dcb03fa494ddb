import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { query } from "../test/databases";
import { expectAccessible } from "./support/accessibility";
import { openFinding } from "./support/board";
import { startCommand } from "./support/command";
import { expect, test } from "./support/fixtures";
import { anotherPage, signIn, startProject } from "./support/people";
import { scratchFolder } from "./support/server";

const TITLE = "<script>alert(1)</script> =1+1";

test("an auditor keeps a head and a pack, a backup brings them back, and an edit shows", async ({
  page,
  sekisho,
  start,
}) => {
  // Two installations, and four commands.
  test.slow();
  const { owner, path, url, addPerson } = await startProject(page, sekisho);
  const auditor = await addPerson("Aiko Auditor", "auditor");
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Offline inspections", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "export", title: "Export" });
  const finding = { title: TITLE, severity: "high", evidence: "Seen.", returnTo: { feature: "export", gate: 8 } };
  const { id } = await owner.api<{ id: string }>("POST", `${path}/findings`, finding);
  await auditor.api("POST", `/findings/${id}/tolerance`, { reason: "Only staff can reach it." });
  const entries = page.getByRole("region", { name: "Ledger entries" }).getByRole("listitem");

  await (await openFinding(page, `${url}/board`, "F-1")).getByRole("link", { name: "See it in the ledger" }).click();
  await expect(entries).toContainText(["Aiko Auditor tolerated F-1 until", `Olivia Owner filed F-1, “${TITLE}”.`]);
  await page.goto(`${url}/h/launch/history`);
  await page.getByLabel("Person").selectOption("Aiko Auditor");
  await expect(entries).toHaveText([/tolerated F-1.*Only staff can reach it/]);
  await expect(page.getByText("Intact", { exact: true })).toBeVisible();
  await expectAccessible(page);
  const head = await page.getByLabel("Head hash").inputValue();
  const fingerprint = await page.getByLabel("Key fingerprint").inputValue();

  const kept = scratchFolder();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download" }).click(),
  ]);
  const pack = join(kept, download.suggestedFilename());
  await download.saveAs(pack);
  expect(await sekisho.run(["verify", pack, "--fingerprint", fingerprint])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(head),
  });
  const report = await anotherPage(page);
  await report.goto(pathToFileURL(pack).href);
  await expect(report.locator("#tolerances tbody tr")).toContainText([`F-1 ${TITLE}`]);
  await expectAccessible(report);

  const backup = join(kept, "backup.tar.gz");
  expect((await sekisho.run(["backup", backup])).code).toBe(0);
  expect(await sekisho.run(["restore", backup])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not empty"),
  });

  await query(
    sekisho.databaseUrl,
    `SET session_replication_role = replica; UPDATE "ToleranceDecision" SET "reason" = 'The owner agreed.'`,
  );
  await page.getByRole("button", { name: "Verify" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText(/tolerance decision of entry \d+ was edited/);
  await page.getByRole("link", { name: "Show that entry" }).click();
  await expect(page).toHaveURL(/\/p\/depot\/history\?entry=/);
  await expect(entries.first()).toContainText("Only staff can reach it.");

  const env = { SEKISHO_DATA_DIR: scratchFolder() };
  copyFileSync(join(sekisho.dataDir, "secret"), join(env.SEKISHO_DATA_DIR, "secret"));
  expect(await startCommand(["restore", backup], env).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(head),
  });
  const restored = await start({ env });
  const { page: there } = await signIn(await anotherPage(page), restored, auditor);
  await there.goto(`${restored.url}/p/depot/history`);
  await expect(there.getByLabel("Head hash")).toHaveValue(head);
  await expect(there.getByLabel("Key fingerprint")).toHaveValue(fingerprint);
  await there.getByLabel("A head that you kept").fill(head);
  await there.getByRole("button", { name: "Verify" }).click();
  await expect(there.getByText(/Your kept head is entry \d+/)).toBeVisible();
});
