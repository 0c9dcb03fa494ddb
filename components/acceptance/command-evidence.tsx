import { Box } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Each } from "@/components/conversation/each";
import { Badge } from "@/components/ui/badge";
import { Disclosure } from "@/components/ui/disclosure";
import type { StepResult } from "@/lib/domain/acceptance/record";
import { isRedSuite, testsIn } from "@/lib/domain/acceptance/status";
import type { EnvironmentResult } from "@/lib/domain/commands/environment";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { Printed } from "./printed";

const SETTINGS_HELP = ["not-configured", "no-sandbox"];

function ToSettings({ project }: { project: string }) {
  const t = useTranslations("acceptance");
  return (
    <Link href={`/p/${project}/settings/commands`} className="w-fit text-accent underline">
      {t("toCommands")}
    </Link>
  );
}

function SandboxMark({ sandboxed }: { sandboxed: boolean }) {
  const t = useTranslations("acceptance");
  return (
    <Badge plain tone={sandboxed ? "neutral" : "warning"} icon={sandboxed ? Box : undefined}>
      {t(sandboxed ? "sandboxed" : "unsandboxed")}
    </Badge>
  );
}

export function EnvironmentEvidence({ project, environment }: { project: string; environment: EnvironmentResult }) {
  const t = useTranslations();
  const { missing, healthy, signedIn, commands, sandboxed, screen, ready } = environment;
  return (
    <>
      <Each of={missing}>
        {({ code, name, detail }) => (
          <div className="flex flex-col gap-1.5">
            <p className="font-medium">{t(`commands.lack.${code}`, { name: name ?? "" })}</p>
            {detail && <Printed label={t("acceptance.detail")}>{detail}</Printed>}
            {SETTINGS_HELP.includes(code) && <ToSettings project={project} />}
          </div>
        )}
      </Each>
      {healthy.length > 0 && <p>{t("acceptance.healthy", { names: healthy.join(", ") })}</p>}
      {signedIn.length > 0 && <p>{t("acceptance.signedIn", { names: signedIn.join(", ") })}</p>}
      {ready && !screen && <p>{t("acceptance.noScreen")}</p>}
      {(ready || commands.length > 0) && <SandboxMark sandboxed={sandboxed} />}
    </>
  );
}

export function TestEvidence({ project, result }: { project: string; result: StepResult }) {
  const t = useTranslations();
  return (
    <Each of={testsIn(result)}>
      {(suite) => {
        const { repository, green, fault, counts, failures } = suite;
        const exitCode = "exitCode" in suite ? suite.exitCode : null;
        return (
          <div className="flex flex-col gap-1">
            <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <Badge plain tone={green ? "success" : isRedSuite(suite) ? "danger" : "warning"}>
                {t(`acceptance.suite.${green ? "green" : isRedSuite(suite) ? "red" : "notRun"}`)}
              </Badge>
              {repository && <span className="font-medium">{repository}</span>}
              {"commit" in suite && <code className="font-mono text-muted text-xs">{shortCommit(suite.commit)}</code>}
              {counts && (
                <span className="text-muted">
                  {t("acceptance.suite.counts", { ...counts, red: counts.failed + counts.errored })}
                </span>
              )}
              {exitCode !== null && <span className="text-muted">{t("acceptance.suite.exitCode", { exitCode })}</span>}
              {"sandboxed" in suite && suite.commands.length > 0 && <SandboxMark sandboxed={suite.sandboxed} />}
            </p>
            {fault && <p>{t(`commands.fault.${fault}`)}</p>}
            {fault && SETTINGS_HELP.includes(fault) && <ToSettings project={project} />}
            {"misplaced" in suite && suite.misplaced && suite.misplaced.length > 0 && (
              <Printed label={t("acceptance.detail")}>{suite.misplaced.join("\n")}</Printed>
            )}
            <Each of={failures} className="flex flex-col">
              {({ name, message }) => (
                <Disclosure summary={name}>
                  <Printed label={name}>{message}</Printed>
                </Disclosure>
              )}
            </Each>
          </div>
        );
      }}
    </Each>
  );
}
