import { sarif } from "../test/sarif";
import { expectAccessible } from "./support/accessibility";
import { openFinding } from "./support/board";
import { expect, test } from "./support/fixtures";
import { startProject } from "./support/people";
import { attachRepository } from "./support/repositories";

const source = (middle: string) => `function run(input) {\n  ${middle}\n}\n`;

test("a finding's panel shows its code, and after a fetch that it has changed", async ({ page, sekisho }) => {
  const { owner, path, url } = await startProject(page, sekisho);
  const shed = await attachRepository(owner, path, { "src/run.js": source('eval("<b>" + input);') });
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Lend tools", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "loans", title: "Loans" });
  const commit = shed.head();
  const report = sarif([{ path: "src/run.js", line: 2 }]);
  await owner.api("POST", `${path}/features/loans/scans?source=lint&commit=${commit}`, report);
  shed.commit({ "src/run.js": source("parse(input);") });

  const panel = await openFinding(page, `${url}/board`, "F-1");
  const cited = panel.getByRole("listitem").filter({ hasText: "Cited:" });
  await expect(cited).toHaveText('2Cited:  eval("<b>" + input);');
  await expect(panel.getByText(`shed@${commit.slice(0, 8)}`)).toBeVisible();
  await expect(panel.getByText("cannot tell whether it has changed")).toBeVisible();

  await panel.getByRole("button", { name: "Fetch now" }).click();
  await expect(panel.getByText("has since been changed or removed on main")).toBeVisible();
  await expect(cited).toContainText("eval(");
  await expectAccessible(page);
});
