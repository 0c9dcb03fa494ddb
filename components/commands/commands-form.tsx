"use client";

import { useTranslations } from "next-intl";
import { useRef, useState } from "react";
import type { Action } from "@/components/ui/action-result";
import { Badge } from "@/components/ui/badge";
import { Form } from "@/components/ui/form";
import { useHydrated } from "@/components/ui/use-hydrated";
import { BLANK_ENVIRONMENT, type RunConfig, type SuiteConfig } from "@/lib/domain/commands/config";
import type { EnvironmentGuess } from "@/lib/domain/commands/guess";
import type { Trial } from "@/lib/domain/commands/trial";
import { EnvironmentFields } from "./environment-fields";
import { PartCard } from "./part-card";
import { SafetyCard } from "./safety-card";
import { SuiteFields } from "./suite-fields";
import { TrialPanel } from "./trial-panel";
import { useTrials } from "./use-trials";

type Target = { repository: string | null };

type Props = {
  project: string;
  repositories: string[];
  saved: RunConfig;
  /** Null for anyone but an admin, who may only look. */
  guess: { suites: SuiteConfig[]; environment: EnvironmentGuess | null; sandboxFault: string | null } | null;
  trials: Trial[];
  actions: { save: Action<RunConfig, RunConfig>; start: Action<Target, Trial>; stop: Action<Target> };
};

const filled = (lines: string[]) => lines.filter((line) => line.trim());

/** Without the empty lines and fields that typing leaves, and the suites of repositories that were detached. */
function tidy({ suites, environment, ...rest }: RunConfig, repositories: string[]): RunConfig {
  const endToEnd = environment?.endToEnd;
  return {
    ...rest,
    suites: suites
      .filter(({ repository }) => repositories.includes(repository))
      .map((suite) => ({ ...suite, testPaths: filled(suite.testPaths) })),
    environment: environment && {
      ...environment,
      otherAddresses: filled(environment.otherAddresses),
      endToEnd: endToEnd?.command.trim() || endToEnd?.junit ? endToEnd : null,
    },
  };
}

export function CommandsForm({ project, repositories, saved, guess, actions, ...given }: Props) {
  const t = useTranslations();
  const hydrated = useHydrated();
  // In memory only: a draft in the browser's storage would hold passwords.
  const [draft, setDraft] = useState<RunConfig | null>(null);
  const [justSaved, setJustSaved] = useState(false);
  const trying = useRef<Target | null>(null);
  const { trials, add, unreachable } = useTrials(project, given.trials);
  const config = draft ?? tidy(saved, repositories);
  const change = (fields: Partial<RunConfig>) => setDraft({ ...config, ...fields });

  async function submit() {
    const target = trying.current;
    trying.current = null;
    const result = await actions.save(tidy(config, repositories));
    if (!result.ok) return result;
    // Whatever was typed in the meantime stays.
    setDraft((newest) => (newest === draft ? null : newest));
    setJustSaved(true);
    const started = target && (await actions.start(target));
    if (started?.ok) add(started.value);
    return started?.ok === false ? started : result;
  }

  const panel = (repository: string | null) =>
    guess && (
      <TrialPanel
        name={repository ?? t("commands.environment.title")}
        trial={trials.find((trial) => trial.repository === repository)}
        unreachable={unreachable}
        stop={() => actions.stop({ repository })}
        onTry={(form) => {
          trying.current = { repository };
          form?.requestSubmit();
        }}
      />
    );

  const status = draft ? t("commands.unsaved") : justSaved && <Badge tone="success">{t("common.saved")}</Badge>;
  return (
    <Form
      noValidate
      onSubmit={submit}
      submitLabel={guess && t("common.save")}
      secondary={
        guess && (
          <span role="status" className="text-muted">
            {status}
          </span>
        )
      }
    >
      <fieldset
        disabled={!guess || !hydrated}
        className={`flex min-w-0 flex-col gap-4 ${guess ? "" : "[&_button]:hidden"}`}
      >
        {repositories.map((repository) => {
          const index = config.suites.findIndex((suite) => suite.repository === repository);
          const others = config.suites.filter((_, at) => at !== index);
          return (
            <PartCard<SuiteConfig>
              key={repository}
              title={t("commands.suite.title", { name: repository })}
              none={t("commands.suite.none")}
              value={config.suites[index] ?? null}
              blank={{ repository, install: null, test: "", junit: "junit.xml", testPaths: [], network: false }}
              guess={guess?.suites.find((suite) => suite.repository === repository)}
              onChange={(suite) => change({ suites: suite ? others.toSpliced(Math.max(index, 0), 0, suite) : others })}
              trial={panel(repository)}
            >
              {(suite, changeSuite) => <SuiteFields at={`suites.${index}`} suite={suite} change={changeSuite} />}
            </PartCard>
          );
        })}
        <PartCard
          title={t("commands.environment.title")}
          description={t("commands.environment.description")}
          none={t("commands.environment.none")}
          value={config.environment}
          blank={BLANK_ENVIRONMENT}
          guess={guess?.environment}
          onChange={(environment) => change({ environment })}
          trial={panel(null)}
        >
          {(environment, changeIt) => <EnvironmentFields environment={environment} change={changeIt} />}
        </PartCard>
        <SafetyCard config={config} sandboxFault={guess?.sandboxFault} change={change} />
      </fieldset>
    </Form>
  );
}
