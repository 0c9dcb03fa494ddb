import { ensureGenerated } from "../setup/generate.mjs";

await ensureGenerated();
