import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { db } from "@/lib/db/client";
import { unwrap } from "@/lib/domain/refusal";
import { env } from "@/lib/env";
import { attach } from "@/test/attach";
import { gitRepository } from "@/test/git-repository";
import { serveGitOverHttps } from "@/test/git-servers";
import { refusalOf } from "@/test/grilling";
import { makeScene } from "@/test/scene";
import { scratch } from "@/test/scratch";
import { startHeist } from "../home/start-heist";
import { startInNewProject } from "../home/start-in-new-project";
import { allowPlace, disallowPlace, listAllowedPlaces } from "./allowed-places";
import { attachRepository } from "./attach-repository";
import { checkRepository } from "./check-repository";
import { detachRepository } from "./detach-repository";
import { listRepositories } from "./list-repositories";

const listed = async ({ viewer, project }) => unwrap(await listRepositories(viewer, { project })).repositories;

test("a folder is allowed by its real path, and only by an admin", async () => {
  const { admin, owner, project } = await makeScene();
  const [root, other] = [scratch(), scratch()];
  const app = gitRepository(join(root, "real/app"), { "a.txt": "a" });
  gitRepository(join(other, "app"), { "a.txt": "a" });
  const link = join(root, "link");
  symlinkSync(join(root, "real"), link);
  const input = { project, location: join(link, "app") };

  expect(refusalOf(await attachRepository(owner, input))).toBe("folder-not-allowed");
  expect(refusalOf(await attachRepository(admin, input))).toBe("folder-not-allowed");
  expect(refusalOf(await attachRepository(owner, { ...input, allowFolder: true }))).toBe("needs-admin");
  expect(refusalOf(await allowPlace(admin, { location: join(root, "gone") }))).toBe("no-such-folder");
  expect(unwrap(await allowPlace(admin, { location: link })).place).toBe(join(root, "real"));
  expect(unwrap(await attachRepository(owner, input))).toMatchObject({ name: "app", commit: app.head() });

  rmSync(link);
  symlinkSync(other, link);
  expect(refusalOf(await checkRepository(owner, { project, name: "app" }))).toBe("folder-not-allowed");
});

test("an owner attaches only an address that an admin has allowed or attached", async () => {
  const scene = await makeScene();
  const { admin, owner, project } = scene;
  const root = scratch();
  for (const name of ["team/app", "team-b/app"]) gitRepository(join(root, name), { "a.txt": "a" });
  const { origin } = await serveGitOverHttps(root, null);
  const from = (caller, path, name) => attachRepository(caller, { project, location: `${origin}/${path}`, name });

  expect(refusalOf(await from(owner, "team/app", "one"))).toBe("address-not-allowed");
  const { id } = unwrap(await allowPlace(admin, { location: `${origin}/team/` }));
  unwrap(await from(owner, "team/app", "one"));
  expect(refusalOf(await from(owner, "team-b/app", "two"))).toBe("address-not-allowed");
  expect(refusalOf(await from(admin, "gone", "two"))).toBe("not-a-repository");
  unwrap(await from(admin, "team-b/app", "two"));
  unwrap(await disallowPlace(admin, { id }));

  const places = unwrap(await listAllowedPlaces(owner, {})).places.map(({ place }) => place);
  expect(places.filter((place) => place.startsWith(origin))).toEqual([`${origin}/team-b/app`]);
  expect(refusalOf(await checkRepository(owner, { project, name: "one" }))).toBe("address-not-allowed");
  expect(await listed(scene)).toMatchObject([{ fault: { code: "address-not-allowed" } }, { fault: null }]);
});

test("a token is sealed, never shown, replaced only by one that works, and erased on detaching", async () => {
  const scene = await makeScene();
  const { admin, project, projectId } = scene;
  const root = scratch();
  gitRepository(join(root, "app"), { "a.txt": "a" });
  const server = await serveGitOverHttps(root, "x-access-token:s3cret-one");
  const input = { project, name: "app", location: `${server.origin}/app` };
  const check = (credential) => checkRepository(admin, { ...input, credential });
  const row = () => db().repository.findFirstOrThrow({ where: { projectId } });

  const replies = [await attachRepository(admin, { ...input, credential: "s3cret-wrong" })];
  replies.push(await attachRepository(admin, { ...input, credential: "s3cret-one" }), await check("s3cret-wrong"));
  replies.push(await check(null));
  server.login = "x-access-token:s3cret-two";
  replies.push(await check(null), await check("s3cret-two"), await check(""));
  expect(replies.map(refusalOf).join(" ")).toBe("bad-credentials done bad-credentials done bad-credentials done done");

  const ledger = await db().ledgerEntry.findMany({ where: { projectId, kind: { startsWith: "repository." } } });
  expect(ledger.map(({ kind }) => kind).sort()).toEqual(["repository.attached", "repository.changed"]);
  const shown = JSON.stringify([replies, ledger, await listed(scene)]);
  expect(shown + JSON.stringify(await row())).not.toContain("s3cret");
  expect(shown).not.toContain((await row()).credential);

  vi.stubEnv("SEKISHO_SECRET", "another secret");
  expect(refusalOf(await check(null))).toBe("credential-unreadable");
  unwrap(await check("s3cret-two"));
  unwrap(await detachRepository(admin, input));
  expect((await row()).credential).toBeNull();
  expect(await listed(scene)).toEqual([]);
});

test("a name is used once in a project, and a refused attachment leaves no copy behind", async () => {
  const scene = await makeScene();
  const { owner, project } = scene;
  const app = await attach(scene, "app", { "a.txt": "a" });
  const again = (name) => attachRepository(owner, { project, location: app.path, name });
  const stores = readdirSync(env.gitStore).length;

  expect(refusalOf(await again(null))).toBe("repository-name-taken");
  expect(refusalOf(await again("a/b"))).toBe("not-a-slug");
  const raced = await Promise.all([again("twin"), again("twin")]);
  expect(raced.map(refusalOf).sort()).toEqual(["done", "repository-name-taken"]);
  expect(readdirSync(env.gitStore)).toHaveLength(stores + 1);
  unwrap(await detachRepository(owner, { project, name: "app" }));
  unwrap(await again(null));
});

test("checking takes the newest commit, or moves to a branch that exists", async () => {
  const scene = await makeScene();
  const app = await attach(scene, "app", { "a.txt": "a" });
  const check = (branch) => checkRepository(scene.owner, { project: scene.project, name: "app", branch });
  app.git("branch", "release");
  const [older, newer] = [app.head(), app.commit({})];
  expect(unwrap(await check(null)).commit).toBe(newer);
  expect((await check("gone")).refusal).toMatchObject({ code: "unknown-branch", values: { known: "main, release" } });
  expect(unwrap(await check("release"))).toMatchObject({ branch: "release", commit: older, fault: null });
});

test("a heist can start with its repository, and a refused one leaves no project", async () => {
  const { admin, project } = await makeScene();
  const { path: location } = gitRepository(join(scratch(), "shed"), { "a.txt": "a" });
  const start = { objective: "Lend tools", adopt: false, projectName: "Shed", language: "en", timeZone: "UTC" };

  expect(refusalOf(await startInNewProject(admin, { ...start, repository: { location } }))).toBe("folder-not-allowed");
  expect(await db().project.count({ where: { name: "Shed" } })).toBe(0);
  const made = unwrap(await startInNewProject(admin, { ...start, repository: { location, allowFolder: true } }));
  expect(await listed({ viewer: admin, project: made.project })).toMatchObject([{ name: "shed" }]);

  const again = { project, adopt: false, repository: { location } };
  expect(refusalOf(await startHeist(admin, again))).toBe("required");
  unwrap(await startHeist(admin, { ...again, objective: "Lend tools" }));
  expect(await listed({ viewer: admin, project })).toHaveLength(1);
});
