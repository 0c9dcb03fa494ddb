import { Play, Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { use } from "react";
import type { Action } from "@/components/ui/action-result";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { FormContext } from "@/components/ui/form-context";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import type { Trial, TrialResult } from "@/lib/domain/commands/trial";
import { TrialOutcome } from "./trial-result";

type Props = {
  /** Tells its output from the others on the page. */
  name: string;
  trial: Trial | undefined;
  unreachable: boolean;
  onTry(form: HTMLFormElement | null): void;
  stop: Action<void>;
};

const ranIn = (result: TrialResult) =>
  "suite" in result ? result.suite : "lost" in result ? null : result.environment;

export function TrialPanel({ name, trial, unreachable, onTry, stop }: Props) {
  const t = useTranslations("commands.trial");
  const saving = use(FormContext).pending;
  const stopping = useAction(stop);
  const running = trial?.result === null;
  const ran = trial?.result && trial.output ? ranIn(trial.result) : null;
  return (
    <div className="flex flex-col gap-3 border-t pt-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button
          pending={saving || stopping.pending}
          onClick={({ currentTarget }) => (running ? stopping.run() : onTry(currentTarget.form))}
        >
          {running ? <Square aria-hidden /> : <Play aria-hidden />}
          {t(running ? "stop" : "try")}
        </Button>
        <p role="status" className="flex grow basis-48 items-center gap-2 text-[0.8125rem] text-muted">
          {running && <Spinner />}
          {t(running ? (unreachable ? "unreachable" : "running") : "tryHint")}
        </p>
        {ran && (
          <Badge plain tone={ran.sandboxed ? "neutral" : "warning"}>
            {t(ran.sandboxed ? "sandboxed" : "unsandboxed")}
          </Badge>
        )}
        {trial && <Time value={trial.startedAt} format="relative" className="text-muted text-xs" />}
      </div>
      {stopping.error && <Notice tone="danger">{stopping.error.message}</Notice>}
      {trial?.result && <TrialOutcome result={trial.result} />}
      {trial && (running || trial.output) && (
        // Reversed, so that it stays scrolled to the newest line until the reader scrolls away.
        <section
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          aria-label={`${t("output")}: ${name}`}
          className="flex max-h-72 flex-col-reverse overflow-y-auto rounded-md border bg-subtle p-3"
        >
          <pre className="wrap-anywhere whitespace-pre-wrap font-mono text-xs/5">{trial.output || t("noOutput")}</pre>
        </section>
      )}
    </div>
  );
}
