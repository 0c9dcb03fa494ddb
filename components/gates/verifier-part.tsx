"use client";

import { useTranslations } from "next-intl";
import { useWords } from "@/components/board/use-words";
import { ErrandState } from "@/components/runs/errand-state";
import type { Action } from "@/components/ui/action-result";
import { ButtonLink } from "@/components/ui/button-link";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Select } from "@/components/ui/select";
import { SubmitButton } from "@/components/ui/submit-button";
import { isUnderWay } from "@/lib/domain/runs/run-record";
import type { CheckView } from "@/lib/domain/verifier/check";

type Props = {
  project: string;
  view: CheckView;
  likely: boolean;
  send: Action<FormData>;
  cancel: Action<FormData> | null;
};

/** Sends the verifier from a gate's panel, and follows it. */
export function VerifierPart({ project, view: { offer, run, yours }, likely, send, cancel }: Props) {
  const t = useTranslations("verifier");
  const form = useTranslations("gates.form");
  const words = useWords();

  function doing({ about: { task, gates }, part }: NonNullable<CheckView["run"]>) {
    if (part) return t("part", { number: part[0], of: part[1] });
    return t(`doing.${task}`, { first: gates.length > 1 ? String(gates[0]) : "same", last: Math.max(...gates) });
  }

  return (
    <>
      {run && (
        <ErrandState
          {...{ project, run, cancel }}
          words={{ doing: doing(run), failed: t("noVerdict"), done: t("done") }}
        />
      )}
      {run && yours && (
        <ButtonLink variant="primary" className="w-fit" href={`/p/${project}/h/${run.heist}/seat?run=${run.id}`}>
          {t("takeSeat")}
        </ButtonLink>
      )}
      {offer && !(run && isUnderWay(run)) && (
        <Form onSubmit={send}>
          {!run && <p className="text-muted">{t("help")}</p>}
          {offer.gates.length > 1 && (
            <Field name="through" label={form("through")}>
              <Select key={offer.gates.join()} defaultValue={offer.gates.at(-1)}>
                {offer.gates.map((gate) => (
                  <option key={gate} value={gate}>
                    {words.gate(gate)}
                  </option>
                ))}
              </Select>
            </Field>
          )}
          <SubmitButton size="sm" variant={likely ? "primary" : "secondary"} className="w-fit">
            {t(`send.${offer.task}`)}
          </SubmitButton>
        </Form>
      )}
    </>
  );
}
