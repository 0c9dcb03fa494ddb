import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { cleanEnvironment } from "./clean-environment";

cleanEnvironment(process.env);

const gitStore = join(tmpdir(), `sekisho-store-${randomUUID()}`);
process.env.SEKISHO_GIT_STORE = gitStore;
afterAll(() => rmSync(gitStore, { recursive: true, force: true }));
