import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packageRoot } from "@/bin/system/folders.mjs";
import { ciRecipe } from "@/lib/formats/ci-recipe";
import { attach } from "@/test/attach";
import { makeCommandScene } from "@/test/command-scene";
import { scratch } from "@/test/scratch";

test("the manual shows the recipe that Settings does", () => {
  const manual = readFileSync(join(packageRoot, "docs/command-line.md"), "utf8");
  expect(manual).toContain(ciRecipe({ url: "https://sekisho.example.com", project: "shop" }));
});

test("its last step checks the pull request's head, and fails once a finding blocks", {
  timeout: 240_000,
}, async () => {
  const { url, project, tokens, ...scene } = await makeCommandScene();
  const { path: cwd, git, commit } = await attach({ project, ...scene }, "shop", { "README.md": "Shop" });
  git("switch", "-qc", "cart");
  const head = commit({ "cart.js": "1" });
  await scene.add("cart", { branch: "cart" });
  git("switch", "-q", "--detach", "main");
  git("merge", "--no-ff", "-m", "Merge", "cart");
  const runner = { GITHUB_HEAD_REF: "cart", GITHUB_REF: "refs/pull/1/merge", GITHUB_SHA: git("rev-parse", "HEAD") };

  const known = { "github.event.pull_request.head.sha": head, "secrets.SEKISHO_TOKEN": tokens.ci.token };
  const { steps } = parse(ciRecipe({ url, project }).replace(/\$\{\{ (\S+) \}\}/g, (_, name) => `"${known[name]}"`))
    .jobs.check;
  git("switch", "-q", "--detach", steps[0].with.ref);
  const installed = scratch();
  symlinkSync(join(packageRoot, "bin/sekisho.mjs"), join(installed, "sekisho"));
  const PATH = [installed, dirname(process.execPath), process.env.PATH].join(delimiter);
  const { run, env } = steps.at(-1);
  const step = () =>
    new Promise((done) =>
      execFile("sh", ["-ec", run], { cwd, env: { PATH, ...runner, ...env } }, (error, out, err) =>
        done({ code: error?.code ?? 0, said: out + err }),
      ),
    );

  expect(await step()).toEqual({ code: 0, said: expect.stringContaining(head.slice(0, 8)) });
  await scene.file({ feature: "cart" });
  expect(await step()).toEqual({ code: 1, said: expect.stringContaining("It leaks") });
});
