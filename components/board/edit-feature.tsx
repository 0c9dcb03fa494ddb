"use client";

import { Pencil } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { useRead } from "@/components/ui/use-read";
import { type FeatureView, SPECIFIED } from "@/lib/domain/features/feature";
import type { GateStanding } from "@/lib/domain/gates/standing";
import { ListFields, SideField } from "./feature-fields";
import { linesIn } from "./feature-lines";
import { useDraftFields } from "./use-draft-fields";

type Props = {
  project: string;
  feature: Pick<FeatureView, "slug" | "title" | (typeof SPECIFIED)[number]>;
  edit: Action<FormData>;
};

/** What saving would void. It warns even before, or without, the gates being read. */
function Reopening({ project, slug }: { project: string; slug: string }) {
  const t = useTranslations("board.features.editing");
  const formatter = useFormatter();
  const gates = useRead<{ gates: GateStanding[] }>(`/projects/${project}/features/${slug}`)?.gates;
  const voided = (["passId", "submissionId", "markId"] as const).flatMap((kind) => {
    const numbers = (gates ?? []).filter((gate) => gate[kind] && (kind !== "submissionId" || !gate.passId));
    const list = formatter.list(numbers.map(({ number }) => String(number)));
    return numbers.length > 0 ? t(kind, { count: numbers.length, gates: list }) : [];
  });
  if (gates && voided.length === 0) return <Notice>{t("nothingYet")}</Notice>;
  return (
    <Notice tone="warning">
      {t("reopens", { feature: slug })}
      <ul className="list-disc pl-4">
        {voided.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

function EditForm({ project, feature, edit, onDone }: Props & { onDone: () => void }) {
  const t = useTranslations("board");
  const { slug, title, side, criteria, declares } = feature;
  const stored: Record<string, string> = { title, side, criteria: criteria.join("\n"), declares: declares.join("\n") };
  const draft = useDraftFields(`${project}:${slug}:edit-feature`);
  const field = (name: string) => draft.field(name, stored[name]);
  const isKept = (name: string) => linesIn(field(name).value).join("\n") === linesIn(stored[name] ?? "").join("\n");
  return (
    <Form
      onSubmit={(form) => {
        // Only what the form warned of is sent, so a new title never undoes a colleague's edit.
        for (const name of SPECIFIED.filter(isKept)) form.delete(name);
        return edit(form);
      }}
      onSuccess={() => {
        draft.discard();
        onDone();
      }}
      submitLabel={t("features.editing.save")}
      secondary={<DialogClose />}
    >
      <Field name="title" label={t("fields.title")}>
        <Input required autoComplete="off" {...field("title")} />
      </Field>
      <SideField field={field} />
      <ListFields field={field} />
      <div aria-live="polite">
        {SPECIFIED.every(isKept) ? (
          <Notice>{t("features.editing.titleOnly")}</Notice>
        ) : (
          <Reopening project={project} slug={slug} />
        )}
      </div>
    </Form>
  );
}

export function EditFeature(props: Props) {
  const t = useTranslations("board.features.editing");
  const [open, setOpen] = useState(false);
  const title = t("title", { feature: props.feature.slug });
  const trigger = (
    <Button size="sm" aria-label={title}>
      <Pencil aria-hidden />
      {t("button")}
    </Button>
  );
  return (
    <Dialog open={open} onOpenChange={setOpen} title={title} trigger={trigger}>
      <EditForm {...props} onDone={() => setOpen(false)} />
    </Dialog>
  );
}
