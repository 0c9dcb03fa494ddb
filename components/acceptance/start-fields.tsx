"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { type Means, stepsWanted, whyNotHere } from "@/lib/domain/acceptance/plan";
import { MAIN_STEPS, type MainStep, MODES, type Mode } from "@/lib/domain/acceptance/steps";

/** Who does each step. What the project is set up to run here is chosen at first. */
export function StartFields({ means, sweep }: { means: Means; sweep: boolean }) {
  const t = useTranslations("acceptance");
  const [wish, setWish] = useState({ live: sweep, ux: sweep });
  const [chosen, setChosen] = useState<Partial<Record<MainStep, Mode>>>({});
  const environment = wish.live ? (chosen.environment ?? (means.environment ? "here" : "attested")) : undefined;

  function rowOf(step: MainStep) {
    const why = whyNotHere(step, means, environment);
    const unset = (step === "environment" && !means.environment) || (step === "suites" && !means.suites);
    const wanted = chosen[step] ?? (unset ? "attested" : "here");
    return {
      why,
      unset,
      mode: why && wanted === "here" ? "attested" : wanted,
    };
  }

  return (
    <>
      {!sweep && (
        <div>
          {(["live", "ux"] as const).map((name) => (
            <Checkbox
              key={name}
              name={name}
              label={t(`start.${name}`)}
              hint={t(`start.${name}Hint`)}
              checked={wish[name]}
              onChange={({ target }) => setWish({ ...wish, [name]: target.checked })}
            />
          ))}
        </div>
      )}
      {stepsWanted(wish).map((step) => {
        const { why, unset, mode } = rowOf(step);
        const lack = why ?? (unset && "notSetUp");
        const label = `${MAIN_STEPS.indexOf(step) + 1}. ${t(`steps.${step}`)}`;
        return (
          <Field key={step} name={`modes.${step}`} label={label} hint={lack && t(`start.lacks.${lack}`)}>
            <Select value={mode} onChange={({ target }) => setChosen({ ...chosen, [step]: target.value })}>
              {MODES.map((one) => (
                <option key={one} value={one} disabled={one === "here" && why !== null}>
                  {t(`start.modes.${one}`)}
                </option>
              ))}
            </Select>
          </Field>
        );
      })}
    </>
  );
}
