import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { OUTPUT_SCHEMAS } from "@/lib/domain/grilling/outputs";
import { checkQuestion } from "@/lib/domain/questions/check-question";
import { QuestionDraft } from "@/lib/domain/questions/question-draft";
import { loadPrompt } from "./prompt";

async function load(own, shared, values = {}) {
  const folder = await mkdtemp(path.join(tmpdir(), "sekisho-prompts-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, "scout.md"), own);
  await writeFile(path.join(folder, "shared.md"), shared);
  return loadPrompt("scout", values, folder);
}

test("joins the two files and fills them, leaving the values as they are", async () => {
  const { text } = await load("Write {{language}}.\n", "Fit {{ schema }}.\n", { language: "$& {{x}}", schema: "{}" });
  expect(text).toBe("Write $& {{x}}.\n\nFit {}.");
});

test.each(["{{tone}}", "{{constructor}}", "{{}}"])("refuses the unfilled placeholder %s", async (placeholder) => {
  await expect(load("Write.", `Be ${placeholder}.`)).rejects.toThrow(
    `prompts/shared.md has no value for ${placeholder}`,
  );
});

test("the hash follows both files, and not the values", async () => {
  const hashOf = async (own, shared, language) => (await load(own, shared, { language })).hash;
  const hash = await hashOf("A {{language}}", "B", "English");
  expect(await hashOf("A {{language}}", "B", "Japanese")).toBe(hash);
  expect(await hashOf("C {{language}}", "B", "English")).not.toBe(hash);
  expect(await hashOf("A {{language}}", "C", "English")).not.toBe(hash);
});

test.each(Object.entries(OUTPUT_SCHEMAS))("the %s's prompt explains the fields of its output", async (role, schema) => {
  const { text } = await loadPrompt(role, { language: "English", schema: "" });
  expect(Object.keys(schema.shape).filter((field) => !text.includes(`\`${field}\``))).toEqual([]);
});

test("the example card keeps the rules that it teaches", async () => {
  const { text } = await loadPrompt("orchestrator", { language: "English", schema: "" });
  const card = QuestionDraft.parse(JSON.parse(/```json([^`]+)```/.exec(text)[1]));
  expect(checkQuestion(card, "card")).toEqual([]);
});
