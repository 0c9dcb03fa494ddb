import { type ScoutBrief, type ScoutOutput, SECTIONS } from "@/lib/domain/recon/scout";
import { translator } from "@/lib/i18n/translator";

export function scout({ language, request }: ScoutBrief): ScoutOutput {
  const t = translator(language);
  const empty = Object.fromEntries(SECTIONS.map((name) => [name, []])) as unknown as ScoutOutput;
  return { ...empty, summary: t(request ? "recon.checklist.nothingMore" : "recon.checklist.greenfield") };
}
