import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { OUTPUT_SCHEMAS } from "@/lib/domain/grilling/outputs";
import { isErrandBrief, type SeatBrief } from "@/lib/domain/runs/roles";

export interface Prompt {
  text: string;
  /** SHA-256 of the files before they are filled, so that a run can be traced to the wording that it had. */
  hash: string;
}

export const promptName = (brief: SeatBrief) =>
  isErrandBrief(brief) && brief.task ? `${brief.role}-${brief.task}` : brief.role;

/** A role's own prompt, then the parts that it shares with others. Throws if a file is missing or a placeholder has no value. */
export async function loadPrompt(
  role: string,
  values: Record<string, string>,
  folder = path.join(process.cwd(), "prompts"),
): Promise<Prompt> {
  const hash = createHash("sha256");
  const parts: string[] = [];
  for (const file of [`${role}.md`, ...(role in OUTPUT_SCHEMAS ? ["grilling.md"] : []), "shared.md"]) {
    const template = await readFile(path.join(folder, file), "utf8").catch((cause) => {
      throw new Error(`prompts/${file} cannot be read`, { cause });
    });
    hash.update(template);
    const filled = template.replace(/\{\{([^{}]*)\}\}/g, (placeholder, name: string) => {
      if (!Object.hasOwn(values, name.trim())) throw new Error(`prompts/${file} has no value for ${placeholder}`);
      return values[name.trim()] ?? "";
    });
    parts.push(filled.trim());
  }
  return { text: parts.join("\n\n"), hash: hash.digest("hex") };
}
