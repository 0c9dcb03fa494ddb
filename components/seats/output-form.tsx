"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { startTransition, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Action } from "@/components/ui/action-result";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { useDraft } from "@/components/ui/use-draft";
import type { Problem } from "@/lib/domain/problem";
import { type FormNode, fitted, nearestField, outputOf } from "@/lib/domain/seats/output-form";
import { FormProblems, GroupFields } from "./output-field";

type Props = {
  form: FormNode;
  draftKey: string;
  /** What the form starts with, where the task is to change a text. */
  initial?: object;
  /** Gives the problems, or none once the output is accepted. */
  send: Action<Record<string, unknown>, Problem[]>;
  doneHref: string;
};

function parsed(draft: string): unknown {
  try {
    return JSON.parse(draft);
  } catch {
    return null;
  }
}

export function OutputForm({ form, draftKey, initial, send, doneHref }: Props) {
  const t = useTranslations("seats.form");
  const router = useRouter();
  const box = useRef<HTMLDivElement>(null);
  const [draft, setDraft, discard] = useDraft(draftKey, initial && JSON.stringify(initial));
  const value = useMemo(() => fitted(form, parsed(draft)), [form, draft]);
  const [problems, setProblems] = useState<Problem[]>([]);

  function change(next: unknown, at: string) {
    setDraft(JSON.stringify(next));
    setProblems((all) => all.filter(({ path }) => path !== at && !path.startsWith(`${at}.`)));
  }

  async function submit() {
    const result = await send(outputOf(form, value) as Record<string, unknown>);
    if (!result.ok) return result;
    const placed = result.value.map((problem) => ({ ...problem, path: nearestField(form, value, problem.path) }));
    flushSync(() => setProblems(placed));
    if (placed.length === 0) {
      startTransition(() => router.push(doneHref));
      discard();
    }
    const first = box.current?.querySelector("[role=alert]")?.closest("[data-field]");
    first?.querySelector<HTMLElement>("textarea, input, select, button")?.focus();
    return result;
  }

  return (
    <Form onSubmit={submit} submitLabel={t("send")}>
      <div ref={box} className="flex flex-col gap-4 divide-y *:not-last:pb-4">
        <FormProblems value={problems}>
          <GroupFields node={form} path="" value={value} onChange={change} />
        </FormProblems>
      </div>
      {problems.length > 0 && (
        <Notice tone="danger" title={t("problems", { count: new Set(problems.map(({ path }) => path)).size })}>
          {problems.flatMap(({ path, message }) => (path === "" ? message : [])).join(" ")}
        </Notice>
      )}
    </Form>
  );
}
