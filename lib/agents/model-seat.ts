import type { Language } from "@/lib/domain/language";
import { type AnyBrief, ROLE_SCHEMAS } from "@/lib/domain/runs/roles";
import type { Trace } from "@/lib/domain/runs/trace";
import { callModel, type Timeouts } from "@/lib/models/call-model";
import type { ModelChoice } from "@/lib/models/model-choice";
import { wireSchema } from "@/lib/models/wire-schema";
import { SNAPSHOT_TOOLS } from "@/lib/workspace/tools";
import { loadPrompt, promptName } from "./prompt";
import { renderBrief } from "./render-brief";
import type { Seat } from "./seat";
import { toolboxOf } from "./toolbox";

export interface ModelSeatOptions {
  timeouts?: Partial<Timeouts>;
  promptFolder?: string;
}

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "Japanese" };

/** A seat filled by a language model. */
export function modelSeat(choice: ModelChoice, { timeouts, promptFolder }: ModelSeatOptions = {}): Seat {
  return async (request) => {
    const { brief, repair, signal, watch, reader, tools } = request;
    const schema = wireSchema(request.schema ?? ROLE_SCHEMAS[brief.role as AnyBrief["role"]]);
    // The schema is in the prompt too, since local servers may ignore it, or enforce it without showing it to the model.
    const values = { language: LANGUAGE_NAMES[brief.language], schema: JSON.stringify(schema) };
    const prompt = await loadPrompt(promptName(brief), values, promptFolder).catch((error: Error) => error);
    if (prompt instanceof Error) return { failure: { code: "internal", detail: prompt.message } };

    const call = { instructions: prompt.text, ...renderBrief(brief, repair), schema, signal, timeouts };
    const toolbox = reader || tools ? toolboxOf(request) : null;
    const watching = watch && {
      ...watch,
      // Only reading is done again for the next attempt: any other tool may change something.
      earlier: watch.earlier.filter(({ tool }) => tool !== null && tool in SNAPSHOT_TOOLS),
      report: (trace: Trace) => watch.report({ ...trace, promptHash: prompt.hash }),
    };
    return { ...(await callModel(choice, { ...call, watch: watching, toolbox })), promptHash: prompt.hash };
  };
}
