import type { Tool } from "./tool";
import { ASKING_TOOLS } from "./tools/asking";
import { CHECKING_TOOLS } from "./tools/checking";
import { FILE_TOOLS } from "./tools/files";
import { FINDING_TOOLS } from "./tools/findings";
import { IMPLEMENTING_TOOLS } from "./tools/implementing";
import { READING_TOOLS } from "./tools/reading";
import { SEAT_TOOLS } from "./tools/seats";
import { waitForWork } from "./tools/wait-for-work";

/** Agents' instruction files name these and their fields, so add to them but never rename. */
export const TOOLS: Tool[] = [
  waitForWork,
  ...READING_TOOLS,
  ...IMPLEMENTING_TOOLS,
  ...CHECKING_TOOLS,
  ...FINDING_TOOLS,
  ...SEAT_TOOLS,
  ...FILE_TOOLS,
  ...ASKING_TOOLS,
];
