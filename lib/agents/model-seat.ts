import type { Language } from "@/lib/domain/language";
import { ROLE_SCHEMAS } from "@/lib/domain/runs/roles";
import type { Trace } from "@/lib/domain/runs/trace";
import { callModel, type Timeouts } from "@/lib/models/call-model";
import type { ModelChoice } from "@/lib/models/model-choice";
import { wireSchema } from "@/lib/models/wire-schema";
import { loadPrompt } from "./prompt";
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
  return async ({ brief, repair, signal, watch, reader }) => {
    const schema = wireSchema(ROLE_SCHEMAS[brief.role]);
    // The schema is in the prompt too, since local servers may ignore it, or enforce it without showing it to the model.
    const values = { language: LANGUAGE_NAMES[brief.language], schema: JSON.stringify(schema) };
    const prompt = await loadPrompt(brief.role, values, promptFolder).catch((error: Error) => error);
    if (prompt instanceof Error) return { failure: { code: "internal", detail: prompt.message } };

    const call = { instructions: prompt.text, ...renderBrief(brief, repair), schema, signal, timeouts };
    const toolbox = reader && toolboxOf(reader);
    const watching = watch && {
      ...watch,
      report: (trace: Trace) => watch.report({ ...trace, promptHash: prompt.hash }),
    };
    return { ...(await callModel(choice, { ...call, watch: watching, toolbox })), promptHash: prompt.hash };
  };
}
