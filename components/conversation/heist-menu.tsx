"use client";

import { Ellipsis } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formText } from "@/components/ui/form-text";
import { Menu } from "@/components/ui/menu";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";

/** What this person may not do now is null. */
type Props = {
  restateHref: string | null;
  table: Action<void> | null;
  abandon: Action<void> | null;
  handOver: Action<string>;
  otherOwners: { userId: string; name: string }[];
};

export function HeistMenu({ restateHref, table, abandon, handOver, otherOwners }: Props) {
  const t = useTranslations("conversation.heist");
  const hydrated = useHydrated();
  const [dialog, setDialog] = useState<"hand-over" | "abandon" | null>(null);
  const tabling = useAction((action: Action<void>) => action());
  const close = () => setDialog(null);

  const items = [
    restateHref !== null && { label: t("edit"), href: restateHref },
    { label: t("handOver"), run: () => setDialog("hand-over") },
    table && { label: t("table"), run: () => void tabling.run(table) },
    abandon && { label: t("abandon"), danger: true, run: () => setDialog("abandon") },
  ];
  const trigger = (
    <Button size="icon" aria-label={t("menu")} pending={tabling.pending} disabled={!hydrated} data-waiting="">
      <Ellipsis aria-hidden />
    </Button>
  );
  return (
    <>
      {tabling.error && <Notice tone="danger">{tabling.error.message}</Notice>}
      <Menu trigger={trigger} groups={[{ items }]} />
      <Dialog
        title={t("handOverTitle")}
        description={t("handOverText")}
        open={dialog === "hand-over"}
        onOpenChange={close}
      >
        {otherOwners.length === 0 ? (
          <Notice>{t("noOtherOwner")}</Notice>
        ) : (
          <Form
            onSubmit={(data) => handOver(formText(data, "donId"))}
            onSuccess={close}
            submitLabel={t("handOverConfirm")}
            secondary={<DialogClose />}
          >
            <Field name="donId" label={t("newDon")}>
              <Select>
                {otherOwners.map(({ userId, name }) => (
                  <option key={userId} value={userId}>
                    {name}
                  </option>
                ))}
              </Select>
            </Field>
          </Form>
        )}
      </Dialog>
      {abandon && (
        <Dialog
          title={t("abandonTitle")}
          description={t("abandonText")}
          open={dialog === "abandon"}
          onOpenChange={close}
        >
          <Form
            onSubmit={() => abandon()}
            onSuccess={close}
            submitLabel={t("abandonConfirm")}
            submitVariant="danger"
            secondary={<DialogClose />}
          />
        </Dialog>
      )}
    </>
  );
}
