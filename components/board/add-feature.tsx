"use client";

import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import type { Place } from "./board-actions";
import { ListFields, SideField } from "./feature-fields";
import { useDraftFields } from "./use-draft-fields";

export function AddFeature({ place, add }: { place: Place; add: Action<FormData> }) {
  const t = useTranslations("board");
  const [open, setOpen] = useState(false);
  const { field, discard } = useDraftFields(`${place.project}:${place.heist}:feature`);
  const trigger = (
    <Button variant="primary">
      <Plus aria-hidden />
      {t("features.add")}
    </Button>
  );
  return (
    <Dialog open={open} onOpenChange={setOpen} title={t("features.add")} trigger={trigger}>
      <Form
        onSubmit={add}
        onSuccess={() => {
          setOpen(false);
          discard();
        }}
        submitLabel={t("features.submit")}
        secondary={<DialogClose />}
      >
        <Field name="title" label={t("fields.title")}>
          <Input required autoComplete="off" {...field("title")} />
        </Field>
        <Field optional name="slug" label={t("features.slug")} hint={t("features.slugHint")}>
          <Input autoComplete="off" autoCapitalize="none" spellCheck={false} {...field("slug")} />
        </Field>
        <div className="grid gap-x-2 gap-y-4 sm:grid-cols-2">
          <SideField field={field} />
          <Field optional name="branch" label={t("features.branch")} hint={t("features.branchHint")}>
            <Input autoComplete="off" autoCapitalize="none" spellCheck={false} {...field("branch")} />
          </Field>
        </div>
        <ListFields field={field} />
      </Form>
    </Dialog>
  );
}
