"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useRef } from "react";
import { registerHref } from "@/components/register/register-address";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import type { RequestView, ToleranceTerms } from "@/lib/domain/tolerance/tolerance";
import type { BoardActions, Place } from "./board-actions";
import { boardHref } from "./board-address";
import { FindingDecisionForm } from "./decision-form";
import { SeverityMark } from "./marks";
import { RequestWords } from "./request-words";
import { SecondForm } from "./second-form";
import { useMotionWords } from "./use-motion-words";
import { useWords } from "./use-words";

interface Props {
  place: Place;
  finding: FindingDetail;
  request: RequestView;
  terms: ToleranceTerms;
  /** How many more wait for the auditors. */
  others: number;
  answer: BoardActions["answerRequest"];
}

/** The auditors' one pending question. */
export function RequestCard({ place, finding, request, terms, others, answer }: Props) {
  const t = useTranslations("board");
  const second = useTranslations("register.second");
  const values = useMotionWords(request);
  const router = useRouter();
  const words = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  const { key, title, severity, returnTo, evidence } = finding;
  const eyebrow = request.motion ? second("eyebrow") : t("card.eyebrow");
  const sending = {
    finding,
    // The next request, if there is one, takes this card.
    onDone: () => heading.current?.focus(),
    async onSubmit(form: FormData) {
      const result = await answer(request.questionId, form);
      // A proposal holds up the queue for whoever made it, and the register has the way on.
      const proposed = finding.needsSecond && form.get("decision") === "tolerate";
      if (result.ok && proposed && others > 0 && place.heist) router.push(registerHref(place.project));
      return result;
    },
  };
  return (
    <Card aria-label={eyebrow}>
      <div className="flex flex-col gap-4">
        <div>
          <p className="flex flex-wrap justify-between gap-x-4 text-muted text-xs">
            <span className="font-medium">{eyebrow}</span> <span>{t("card.others", { count: others })}</span>
          </p>
          <h2 ref={heading} data-request="" tabIndex={-1} className="mt-1 font-semibold text-base outline-none">
            {request.motion ? second("prompt", { ...values, finding: key }) : t("card.prompt", { finding: key })}
          </h2>
          <p className="mt-2 font-medium">{title}</p>
          <p className="mt-1 flex flex-wrap items-center gap-x-3 text-muted">
            <SeverityMark plain severity={severity} />
            <span>
              #{returnTo.feature} · {words.gate(returnTo.gate)}
            </span>
            <Link href={boardHref(place, { finding: key })} prefetch={false} className="link">
              {t("card.onBoard")}
            </Link>
          </p>
          <Disclosure summary={t("panel.evidence")}>
            <p className="whitespace-pre-wrap">{evidence}</p>
          </Disclosure>
          <RequestWords request={request} />
        </div>
        {request.motion ? (
          <SecondForm key={request.questionId} proposal={request} decider={terms.decider} {...sending} />
        ) : (
          <FindingDecisionForm key={request.questionId} terms={terms} {...sending} />
        )}
      </div>
    </Card>
  );
}
