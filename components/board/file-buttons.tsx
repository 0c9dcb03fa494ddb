import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { useBoard } from "./board-context";
import { FeatureSelect, PlacingFields } from "./finding-fields";
import { type DraftField, useDraftFields } from "./use-draft-fields";

function FindingFields({ field }: { field: DraftField }) {
  const t = useTranslations("board.fields");
  const [startsOpen] = useState(["path", "line", "foundIn"].some((name) => field(name).value));
  return (
    <>
      <PlacingFields field={field} />
      <Field name="evidence" label={t("evidence")} hint={t("evidenceHint")}>
        <Textarea required {...field("words")} />
      </Field>
      <Disclosure summary={t("where")} open={startsOpen}>
        <div className="grid grid-cols-[1fr_7rem] gap-x-2 gap-y-4">
          <Field optional name="path" label={t("path")}>
            <Input autoComplete="off" spellCheck={false} {...field("path")} />
          </Field>
          <Field optional name="line" label={t("line")}>
            <Input type="number" min={1} {...field("line")} />
          </Field>
          <Field optional name="foundIn" label={t("foundIn")} className="col-span-2">
            <FeatureSelect empty={t("noFeature")} {...field("foundIn")} />
          </Field>
        </div>
      </Disclosure>
    </>
  );
}

/** Findings and notes share one draft, so that a finding with nowhere to return to becomes a note without retyping. */
export function FileButtons({ children }: { children: ReactNode }) {
  const t = useTranslations("board");
  const { place, view, actions, go } = useBoard();
  const { field, discard } = useDraftFields(`${place.project}:file`);
  const [kind, setKind] = useState<"finding" | "note">("finding");
  const [open, setOpen] = useState(false);
  const [announcement, announce] = useState("");

  function start(chosen: typeof kind) {
    announce("");
    setKind(chosen);
    setOpen(true);
  }

  function finish(message: string) {
    setOpen(false);
    discard();
    announce(message);
  }

  const title = (
    <Field name="title" label={t("fields.title")}>
      <Input required autoFocus autoComplete="off" {...field("title")} />
    </Field>
  );
  return (
    <div className="flex flex-wrap items-center gap-2">
      {/* Visible too, since a filter may hide the new row. */}
      <span role="status" className="px-1 text-muted max-sm:order-last">
        {announcement}
      </span>
      {children}
      <Button aria-haspopup="dialog" onClick={() => start("note")}>
        {t("file.note")}
      </Button>
      {view.features.names.length > 0 && (
        <Button variant="primary" aria-haspopup="dialog" onClick={() => start("finding")}>
          <Plus aria-hidden />
          {t("file.finding")}
        </Button>
      )}
      <Dialog open={open} onOpenChange={setOpen} title={t(`file.${kind}`)} description={t(`file.${kind}Hint`)}>
        {kind === "finding" ? (
          <Form
            key="finding"
            onSubmit={(form) => actions.fileFinding(place, form)}
            onSuccess={({ key }) => finish(t("file.filed", { finding: key }))}
            submitLabel={t("file.submitFinding")}
            secondary={
              <>
                <Button variant="ghost" className="mr-auto -ml-3" onClick={() => setKind("note")}>
                  {t("file.asNote")}
                </Button>
                <DialogClose />
              </>
            }
          >
            {title}
            <FindingFields field={field} />
          </Form>
        ) : (
          <Form
            key="note"
            onSubmit={(form) => actions.fileNote(place, form)}
            onSuccess={() => {
              finish(t("file.noted"));
              go({ notesPage: "1" });
            }}
            submitLabel={t("file.submitNote")}
            secondary={<DialogClose />}
          >
            {title}
            <Field optional name="text" label={t("fields.text")}>
              <Textarea {...field("words")} />
            </Field>
            <Field optional name="feature" label={t("fields.feature")}>
              <FeatureSelect empty={t("fields.noFeature")} {...field("feature")} />
            </Field>
          </Form>
        )}
      </Dialog>
    </div>
  );
}
