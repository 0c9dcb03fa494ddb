"use client";

import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import { boardHref } from "@/components/board/board-address";
import type { Action } from "@/components/ui/action-result";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { HeldQueue } from "@/lib/domain/tolerance/tolerance";

type Props = { project: string; queue: HeldQueue; takeNext: Action<void> };

/** Why a decider is asked nothing while requests wait, and the way on. */
export function HeldQueueNotice({ project, queue: { finding, second, behind, mayGoOn }, takeNext }: Props) {
  const t = useTranslations("register.held");
  const hydrated = useHydrated();
  const { run, pending, error } = useAction(takeNext);
  const pressed = useRef(false);
  // The request's card takes this notice's place, and its button's focus.
  useEffect(() => () => void (pressed.current && document.querySelector<HTMLElement>("[data-request]")?.focus()), []);
  function press() {
    pressed.current = true;
    void run();
  }
  const actions = (
    <>
      <ButtonLink size="sm" prefetch={false} href={boardHref({ project }, { finding })}>
        {t("open", { finding })}
      </ButtonLink>
      {mayGoOn && (
        <Button size="sm" variant="primary" pending={pending} disabled={!hydrated} data-waiting="" onClick={press}>
          {t("next")}
        </Button>
      )}
    </>
  );
  return (
    <Notice title={t(second ? "second" : "other", { finding })} action={actions}>
      {behind > 0 && t("behind", { count: behind })}
      {error && (
        <p role="alert" className="text-danger">
          {error.message}
        </p>
      )}
    </Notice>
  );
}
