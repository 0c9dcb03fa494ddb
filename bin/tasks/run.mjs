import { ensureGenerated } from "../setup/generate.mjs";
import { launch } from "../setup/launch.mjs";

await launch(async () => {
  await ensureGenerated();
  return 0;
});
