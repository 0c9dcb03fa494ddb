import { z } from "zod";
import { Id } from "@/lib/domain/input";
import type { Failure, FailureCode } from "@/lib/domain/runs/failure";
import { callModel } from "@/lib/models/call-model";
import { chosenModel, type ModelChoice } from "@/lib/models/model-choice";
import { wireSchema } from "@/lib/models/wire-schema";
import { andThen } from "../and-then";
import { countModelCall } from "../limit-model-calls";
import { accountOperation } from "../operation";
import { ModelInput, modelColumns } from "./model-input";
import { findModel, openModel } from "./stored-model";

export type ModelTest =
  { works: true } | { works: false; code: FailureCode | "not-json"; setting: Setting | null; detail: string | null };
type Setting = "model" | "baseUrl" | "apiKey";

const SETTINGS: Partial<Record<FailureCode, Setting>> = {
  "key-missing": "apiKey",
  "key-refused": "apiKey",
  "key-unreadable": "apiKey",
  "model-unknown": "model",
  "model-setting": "baseUrl",
  unreachable: "baseUrl",
};
const Ready = z.object({ ready: z.boolean() });
// Someone is watching, so this is far shorter than a run's wait. A local model may still need to load.
const WAIT_MS = 60_000;

async function tryCall(choice: ModelChoice | { failure: Failure }): Promise<ModelTest> {
  const reply =
    "failure" in choice
      ? choice
      : await callModel(choice, {
          instructions: "This is a test of the connection.",
          stable: "Reply with this JSON object and nothing else:",
          changing: '{"ready": true}',
          schema: wireSchema(Ready),
          signal: new AbortController().signal,
          timeouts: { firstChunkMs: WAIT_MS, totalMs: WAIT_MS },
        });
  if ("failure" in reply) {
    const { code, detail } = reply.failure;
    return { works: false, code, setting: detail === "SEKISHO_MODEL" ? "model" : (SETTINGS[code] ?? null), detail };
  }
  if (Ready.safeParse(reply.output).success) return { works: true };
  return { works: false, code: "not-json", setting: "model", detail: null };
}

/** One small call, made the way a run makes it. The id `environment` is the model that SEKISHO_MODEL names. */
export const testModel = andThen(
  accountOperation({
    allow: "admin",
    input: z.object({ modelId: Id }),
    async run(context, { modelId }) {
      await countModelCall(context, context.person.id);
      return (modelId === "environment" && chosenModel()) || openModel(await findModel(context.tx, modelId));
    },
  }),
  tryCall,
);

/** The same for settings that have not been saved. */
export const testNewModel = andThen(
  accountOperation({
    allow: "admin",
    input: ModelInput,
    async run(context, input) {
      await countModelCall(context, context.person.id);
      return openModel({ id: "", createdAt: context.now, removedAt: null, ...modelColumns(input) });
    },
  }),
  tryCall,
);
