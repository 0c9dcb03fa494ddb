"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ComponentProps, startTransition, useState } from "react";
import { ProjectFields } from "@/components/people/project-fields";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { Dialog, DialogClose } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import { viewerZone } from "@/components/ui/viewer-zone";
import { importsPath } from "./imports-address";

type Props = Pick<ComponentProps<typeof ProjectFields>, "admin" | "projects"> & {
  firstChoice: string;
  create: Action<FormData, { slug: string }>;
};

/** The way from "Track existing work" to an import, which first needs a project. */
export function ImportDoor({ firstChoice, create, ...choices }: Props) {
  const t = useTranslations("imports");
  const router = useRouter();
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  const [project, setProject] = useState(firstChoice);

  async function submit(form: FormData) {
    form.set("timeZone", viewerZone());
    const result = project ? ({ ok: true, value: { slug: project } } as const) : await create(form);
    if (result.ok) startTransition(() => router.push(importsPath(result.value.slug)));
    return result;
  }

  const opener = (
    <Button size="sm" disabled={!hydrated} aria-haspopup="dialog" onClick={() => setOpen(true)}>
      {t("open")}
    </Button>
  );
  return (
    <>
      <Notice title={t("door.title")} action={opener}>
        {t("door.description")}
      </Notice>
      <Dialog open={open} onOpenChange={setOpen} title={t("title")} description={t("description")}>
        <Form onSubmit={submit} submitLabel={t("door.submit")} secondary={<DialogClose />}>
          <ProjectFields {...choices} project={project} setProject={setProject} />
        </Form>
      </Dialog>
    </>
  );
}
