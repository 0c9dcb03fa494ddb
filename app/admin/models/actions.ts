"use server";

import { getTranslations } from "next-intl/server";
import { act } from "@/app/act";
import { actInDialog } from "@/app/act-in-dialog";
import { agentConnection } from "@/app/agent-connection";
import { refreshed } from "@/app/refreshed";
import type { FirstRunReport } from "@/components/seats/first-run-question";
import type { ActionResult } from "@/components/ui/action-result";
import { formText } from "@/components/ui/form-text";
import type { ShownOnce } from "@/components/ui/shown-fields";
import type { TestReport } from "@/components/ui/tested-row";
import type { Provider } from "@/lib/models/model-choice";
import { addModel, changeModel, removeModel } from "@/lib/operations/models/manage-models";
import { type ModelTest, testModel, testNewModel } from "@/lib/operations/models/test-model";
import { createToken } from "@/lib/operations/projects/create-token";
import { listProjects } from "@/lib/operations/projects/list-projects";
import { setDefaultSeat } from "@/lib/operations/seats/set-seats";

const modelFrom = (form: FormData) => ({
  provider: formText(form, "provider") as Provider,
  model: formText(form, "model"),
  baseUrl: formText(form, "baseUrl"),
  apiKey: formText(form, "apiKey"),
  keyFromEnvironment: form.has("keyFromEnvironment"),
  noKey: form.has("noKey"),
});

/** A run's sentences for these send the reader to an admin, and here the reader is one. */
const ADMINS_OWN = [
  "not-json",
  "key-missing",
  "key-refused",
  "key-unreadable",
  "model-unknown",
  "model-setting",
] as const;
const isAdminsOwn = (code: string): code is (typeof ADMINS_OWN)[number] => ADMINS_OWN.some((own) => own === code);

async function reportOf(test: ModelTest): Promise<TestReport> {
  const t = await getTranslations();
  if (test.works) return { works: true, title: t("seats.test.works") };
  const { code, setting, detail } = test;
  const cause = isAdminsOwn(code) ? t(`seats.test.causes.${code}`) : t(`conversation.failure.${code}`);
  // For a stored model, the title already names the setting.
  const more = detail?.replace(/^.* › [a-z]+(: )?/, "");
  const text = more ? t("seats.test.detail", { cause, detail: more }) : cause;
  return { works: false, title: t(`seats.test.${setting ?? "failed"}`), text };
}

export const addModelAction = async (form: FormData) => actInDialog(addModel, modelFrom(form));
export const removeModelAction = async (modelId: string) => actInDialog(removeModel, { modelId });

export async function changeModelAction(modelId: string, form: FormData) {
  return actInDialog(changeModel, { ...modelFrom(form), modelId });
}

export async function testModelAction(modelId: string): Promise<ActionResult<TestReport>> {
  const result = await act(testModel, { modelId });
  return result.ok ? { ok: true, value: await reportOf(result.value) } : result;
}

type Kind = "model" | "agent" | "checklist";

export async function saveDefaultAction(form: FormData) {
  const [kind, modelId] = formText(form, "modelId").split(":");
  return refreshed(await act(setDefaultSeat, { kind: kind as Kind, modelId }));
}

/** A model is kept only once it has answered, so that a first heist does not begin with a failure. */
async function addWorkingModel(form: FormData): Promise<ActionResult<{ id: string }>> {
  const test = await act(testNewModel, modelFrom(form));
  if (!test.ok) return test;
  if (test.value.works) return act(addModel, modelFrom(form));
  const { title, text } = await reportOf(test.value);
  return { ok: false, code: test.value.code, message: `${title} ${text}`, field: test.value.setting ?? undefined };
}

/** A token belongs to a project, so the command is for the newest one. With none yet, the first heist gives it. */
async function connectionNow(): Promise<{ text: string; shown: ShownOnce } | null> {
  const listed = await act(listProjects, {});
  const newest = listed.ok && listed.value.projects.find(({ roles, sample }) => !sample && roles.includes("owner"));
  if (!newest) return null;
  const t = await getTranslations("seats.connect");
  const made = await act(createToken, { project: newest.slug, name: t("defaultName"), scope: "seat" });
  if (!made.ok) return null;
  const shown = [await agentConnection(newest.slug, "seat", made.value.token)];
  return { text: t("made", { project: newest.name }), shown };
}

export async function answerFirstRunAction(form: FormData): Promise<ActionResult<FirstRunReport>> {
  const kind = formText(form, "kind") as Kind;
  const model = kind === "model" ? await addWorkingModel(form) : null;
  if (model && !model.ok) return model;
  const result = await act(setDefaultSeat, { kind, modelId: model?.value.id });
  if (!result.ok) return result;
  const t = await getTranslations("seats");
  const title = t(`line.${kind}`, { name: formText(form, "model") });
  const connection = kind === "agent" ? await connectionNow() : null;
  return refreshed({ ok: true, value: { title, text: t(`line.${kind}Help`), ...connection } });
}
