import { join } from "node:path";
import type { Page } from "playwright/test";
import { type Files, gitRepository } from "../../test/git-repository";
import type { Person } from "./people";
import { scratchFolder } from "./server";

const SHED_FILES = {
  "README.md": "# Tool shed\n\nThe loan book of a neighbourhood tool library.\n",
  "package.json": JSON.stringify({ dependencies: { express: "5.1.0" }, devDependencies: { vitest: "3.2.0" } }),
  "src/loans/due-date.ts": "// A loan runs for a week.\nexport const LOAN_DAYS = 7;\n",
  "src/loans/due-date.test.ts": 'import "./due-date";\n',
  ".env": "MAIL_PASSWORD=not-for-models\n",
};

/** A citation that stands in `SHED_FILES`. */
export const SHED_CITATION = {
  source: "file",
  path: "shed/src/loans/due-date.ts",
  quote: "LOAN_DAYS = 7",
  answer: null,
};

/** A real repository named `shed`, in a folder of its own that no admin has allowed yet. */
export function makeRepository(files: Files = SHED_FILES) {
  const folder = scratchFolder();
  return { folder, ...gitRepository(join(folder, "shed"), files) };
}

/** Through REST, by an admin who owns the project at `projectPath`. */
export async function attachRepository(admin: Person, projectPath: string, files?: Files) {
  const repository = makeRepository(files);
  await admin.api("POST", "/allowed-places", { location: repository.folder });
  await admin.api("POST", `${projectPath}/repositories`, { location: repository.path });
  return repository;
}

/** Fills the repository of the new heist's form or of the settings' dialog, as an admin who allows its folder. */
export async function fillRepository(page: Page, path: string) {
  await page.getByRole("textbox", { name: /^(Repository|リポジトリ)/ }).fill(path);
  await page.getByRole("checkbox", { name: /^(Allow this folder|このフォルダーを許可する)$/ }).check();
}
