import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import pg from "pg";
import { runningServer } from "../bin/postgres/cluster.mjs";
import { freePort, tryPort } from "../bin/system/ports.mjs";
import { describeProcess, signal } from "../bin/system/processes.mjs";
import { grillingScript } from "../test/model-server/grilling-script";
import { startModelServer } from "../test/model-server/model-server";
import { IDEA_QUESTIONS } from "../test/model-server/scripted-outputs";
import { DOSSIER, OBJECTIVE } from "../test/model-server/tool-library";
import { type Env, startCommand } from "./support/command";
import { expect, test } from "./support/fixtures";
import { accountOf, addAccount, signIn, signUp, startProject } from "./support/people";
import { type Sekisho, scratchFolder } from "./support/server";

const postgresOf = (dataDir: string) => runningServer(join(dataDir, "postgres"));
const portOf = ({ url }: Sekisho) => Number(new URL(url).port);

async function sql(databaseUrl: string, text: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Runs a start that must fail, and gives its last line. */
async function refusedStart(env: Env): Promise<string> {
  const settings = { SEKISHO_DATA_DIR: scratchFolder(), PORT: String(await freePort()), ...env };
  const { code, stdout, stderr } = await startCommand(["serve"], settings).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
  expect(stderr).not.toMatch(/^\s+at /m);
  return stderr.trim().split("\n").at(-1) ?? "";
}

test("the first start prints one link, Ctrl-C stops everything, and a restart keeps everything", async ({
  page,
  sekisho,
  allowBrowserError,
}) => {
  const { stdout, stderr } = sekisho.launcher.printed;
  const link = sekisho.setupLink;
  expect(`${stdout}${stderr}`.match(/https?:\/\/\S+/g)).toEqual([link]);
  await signUp(page, link, accountOf("Ada Admin"));
  await page.goto("about:blank");

  const postgres = postgresOf(sekisho.dataDir);
  await sekisho.stop();
  expect((await sekisho.launcher.ended).code).toBe(0);
  expect(describeProcess(Number(postgres?.pid))).toBeNull();
  expect(await tryPort(portOf(sekisho), "127.0.0.1")).toBe(portOf(sekisho));

  await sekisho.restart();
  expect(sekisho.launcher.printed.stdout).toBe(`Sekisho is running at ${sekisho.url}\n`);
  await page.goto(sekisho.url);
  await expect(page.getByRole("button", { name: "Menu for Ada Admin" })).toBeVisible();

  allowBrowserError(/404.*\/setup\//);
  await page.context().clearCookies();
  await page.goto(link);
  await expect(page.getByRole("button", { name: /^Create/ })).toHaveCount(0);
});

test("a restart keeps everything, whichever process was killed with -9", async ({ page, sekisho }) => {
  const { owner, path } = await startProject(page, sekisho);
  const postgres = postgresOf(sekisho.dataDir);

  // The launcher alone: the web server follows it, and Postgres is adopted.
  signal(sekisho.launcher.pid, "SIGKILL");
  await sekisho.launcher.ended;
  await sekisho.restart();
  expect(postgresOf(sekisho.dataDir)?.pid).toBe(postgres?.pid);
  await owner.api("PATCH", path, { name: "Renamed" });

  await sekisho.kill();
  signal(Number(postgres?.pid), "SIGKILL");
  await sekisho.restart();
  expect(await owner.api("GET", path)).toMatchObject({ name: "Renamed" });

  signal(Number(postgresOf(sekisho.dataDir)?.pid), "SIGKILL");
  await expect.poll(() => sekisho.launcher.printed.stderr, { timeout: 60_000 }).toContain("Postgres is running again.");
  expect(await owner.api("GET", path)).toMatchObject({ name: "Renamed" });
});

test("an idle connection is kept for longer than a proxy in front would keep it", async ({ sekisho }) => {
  const { headers } = await fetch(`${sekisho.url}/api/health`);
  expect(headers.get("keep-alive")).toBe("timeout=125");
});

test("a busy port gets one sentence", async () => {
  const busy = createServer().listen(0, "127.0.0.1");
  await once(busy, "listening");
  const { port } = busy.address() as AddressInfo;
  const said = await refusedStart({ PORT: String(port) }).finally(() => busy.close());
  expect(said).toBe(`Port ${port} is already in use on 127.0.0.1: stop what is using it, or set PORT to another.`);
});

test("an unreachable database gets one sentence, without its password", async () => {
  const place = `127.0.0.1:${await freePort()}/sekisho`;
  expect(await refusedStart({ DATABASE_URL: `postgresql://ada:not-a-real-password@${place}` })).toBe(
    `Sekisho cannot reach the database at ${place} (nothing is listening there): check DATABASE_URL.`,
  );
});

test("a database from a newer release gets one sentence, and its Postgres is stopped again", async ({ sekisho }) => {
  await sql(
    sekisho.databaseUrl,
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('1', '', '9999_later', now())",
  );
  await sekisho.stop();
  expect(await refusedStart({ SEKISHO_DATA_DIR: sekisho.dataDir })).toMatch(
    /^The database is from a newer release.*9999/,
  );
  expect(postgresOf(sekisho.dataDir)).toBeNull();
});

test("with DATABASE_URL, that database is migrated and no other is made", async ({ page, sekisho, start }) => {
  await sql(sekisho.databaseUrl, "CREATE DATABASE own");
  const DATABASE_URL = sekisho.databaseUrl.replace(/postgres$/, "own");
  const other = await start({ env: { DATABASE_URL } });
  await startProject(page, other);

  expect(await sql(DATABASE_URL, 'SELECT slug FROM "Project"')).toEqual([{ slug: "depot" }]);
  expect(existsSync(join(other.dataDir, "postgres"))).toBe(false);
  const password = readFileSync(join(sekisho.dataDir, "postgres-password"), "utf8");
  expect(JSON.stringify(other.launcher.printed)).not.toContain(password);
});

test("add-user works with the server running or not, and says why it refuses", async ({ page, sekisho }) => {
  const add = (email: string, input: string) =>
    sekisho.run(["admin", "add-user", "--email", email, "--name", "Second"], input);
  const first = await addAccount(sekisho, "Early Bird");
  for (const [email, input, cause] of [
    [first.email.toUpperCase(), "a long enough password\n", /already/],
    ["no-address", "a long enough password\n", /e-?mail/i],
    ["second@example.test", "short\n", /password/i],
    ["second@example.test", "", /No password was given/],
  ] as const) {
    expect(await add(email, input)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(cause) });
  }
  await expect(await page.request.get(`${sekisho.url}/api/health`)).toBeOK();

  await sekisho.stop();
  const admin = await addAccount(sekisho, "Night Owl", { admin: true });
  expect(postgresOf(sekisho.dataDir)).toBeNull();
  await sekisho.restart();
  expect(sekisho.launcher.printed.stdout).not.toContain("/setup/");
  await signIn(page, sekisho, admin);
});

test("eval measures the checklist, and fails when it was asked only for what needs a model", async ({ sekisho }) => {
  const grilled = await sekisho.run(["eval", "--case", "cold-store"]);
  expect(grilled).toMatchObject({ code: 0, stdout: expect.stringMatching(/^cold-store .* concluded$/m) });
  const audited = await sekisho.run(["eval", "--case", "audit"]);
  expect(audited).toMatchObject({ code: 1, stderr: expect.stringContaining("no model is in the verifier's seat") });
});

test("a worker takes up the run of a server that was killed in the middle of a call", async ({ page, start }) => {
  const script = grillingScript();
  let answers = false;
  const model = await startModelServer({ reply: (request) => (answers ? script(request) : new Promise(() => {})) });
  const sekisho = await start({ env: model.env("openai") });
  const { owner, path } = await startProject(page, sekisho);
  await owner.api("POST", `${path}/heists`, { slug: "tools", objective: OBJECTIVE, dossier: DOSSIER });
  const pending = async () =>
    (await owner.api<{ question: { id: string; prompt: string } }>("GET", `${path}/heists/tools/question`)).question;
  await owner.api("POST", `/questions/${(await pending()).id}/answer`, { optionId: "approve" });
  await expect.poll(() => model.requests.length).toBe(1);
  await sekisho.kill();

  answers = true;
  const worker = startCommand(["worker"], { ...model.env("google"), SEKISHO_DATA_DIR: sekisho.dataDir });
  try {
    await worker.waitFor(/The worker is running/);
    const accepted = () => sql(sekisho.databaseUrl, `SELECT role FROM "AgentRun" WHERE status = 'accepted'`);
    await expect.poll(accepted, { timeout: 90_000 }).toHaveLength(1);
  } finally {
    signal(-worker.pid, "SIGINT");
    await worker.ended;
    await model.close();
  }
  expect((await worker.ended).code).toBe(0);
  expect(postgresOf(sekisho.dataDir)).toBeNull();
  expect(model.requests.map(({ provider }) => provider)).toEqual(["openai", "google"]);

  await sekisho.restart();
  expect((await pending()).prompt).toBe(IDEA_QUESTIONS[0].prompt);
});
