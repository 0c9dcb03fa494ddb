import { readdirSync } from "node:fs";
import { expect, test } from "./support/fixtures";
import { anotherPage, startProject } from "./support/people";

/** A NUL, and the bytes of half a surrogate pair. */
const BAD_TEXTS = ["a%00b", "a%ED%A0%BDb"];
const SEARCHED =
  "q finding feature gate heist page person by assignee version path words run repository next sso skill";

const PAGES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith("page.tsx"))
  .map((file) => `/${file}`.replace(/\/\([^)]*\)|\/page\.tsx$/g, "") || "/");

test("the real server describes its API, and no bad text in an address or a form makes it fail", async ({
  page,
  sekisho,
}) => {
  const { owner, path, url } = await startProject(page, sekisho);
  const { origin } = new URL(url);
  await owner.api("POST", `${path}/heists`, { slug: "launch", objective: "Ship it", adopt: true });
  await owner.api("POST", `${path}/heists/launch/features`, { slug: "export", title: "Export" });
  const get = (address: string) => page.request.get(origin + address, { maxRedirects: 0 });

  for (const address of ["/openapi.json", "/api/v1/openapi.json"]) {
    expect((await (await get(address)).json()).openapi).toBe("3.1.0");
  }
  expect((await get(`/api/v1${path}/register.csv`)).headers()["content-disposition"]).toMatch(/-register-.*\.csv"$/);

  const real: Record<string, string> = { project: path.split("/")[2] ?? "", heist: "launch", feature: "export" };
  const fill = (pattern: string) => pattern.replace(/\[(\w+)\]/g, (_, name) => real[name] ?? "1");
  const everywhere = (text: string) => SEARCHED.replace(/\w+/g, `$&=${text}`).replaceAll(" ", "&");
  const failed: string[] = [];
  for (const pattern of [...PAGES, "/api/v1/projects/[project]", "/api/auth/[action]"]) {
    const last = pattern.endsWith("]") ? BAD_TEXTS.map((text) => fill(pattern.replace(/\[\w+\]$/, text))) : [];
    for (const address of [`${fill(pattern)}?${everywhere(BAD_TEXTS.join(""))}`, ...last]) {
      if ((await get(address)).status() >= 500) failed.push(address);
    }
  }
  for (const text of BAD_TEXTS) {
    for (const address of [`/p/${text}`, `${new URL(url).pathname}/f/${text}/audits`]) {
      if ((await get(address)).status() >= 500) failed.push(address);
    }
  }
  expect.soft(failed).toEqual([]);

  const tooLong = await page.request.post(`${origin}/api/v1${path}/scans?source=lint`, {
    headers: { origin },
    data: Buffer.alloc(51 * 2 ** 20, " "),
  });
  expect([tooLong.status(), (await tooLong.json()).error.code]).toEqual([413, "report-too-large"]);

  // Typing cannot make a NUL, but a script or a paste can.
  const visitor = await anotherPage(page);
  await visitor.goto(`${origin}/sign-in`);
  await expect(async () => {
    await visitor.locator("[name=email]").fill(owner.email);
    await visitor.locator("[name=password]").evaluate((input: HTMLInputElement) => {
      input.value = "a\0b\ud83d";
    });
    await visitor.getByRole("button", { name: "Sign in" }).click({ timeout: 2000 });
    await expect(visitor.getByRole("main").getByRole("alert")).toContainText("password", { timeout: 5000 });
  }).toPass();

  // A page that has begun to stream reports its fault only here.
  expect(sekisho.launcher.printed.stderr).not.toMatch(/"level":50|⨯/);
});
