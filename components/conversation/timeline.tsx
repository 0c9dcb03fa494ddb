import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ContractMessage } from "@/components/contract/contract-message";
import { OpenRun } from "@/components/runs/run-link";
import type { Action } from "@/components/ui/action-result";
import { Disclosure } from "@/components/ui/disclosure";
import { Time } from "@/components/ui/time";
import type { Entry } from "@/lib/domain/conversation/timeline";
import type { Outcome } from "@/lib/domain/heists/heist-state";
import type { Advice } from "@/lib/domain/questions/advice";
import { BestAvailableCard, ConclusionsCard } from "./conclusions-card";
import { CritiqueCard } from "./critique-card";
import { Exchange } from "./exchange";
import { ProposalCard } from "./proposal-card";
import type { Revision } from "./revise-dialog";
import { ScoutMessage } from "./scout-message";
import { SourceButton } from "./source-button";
import { SynthesisCard } from "./synthesis-card";
import { VerdictCard } from "./verdict-card";

type Shared = { advice: Advice[]; revise: Action<Revision> | null; downloadPath: string; contractPath: string };

function Aside({ children }: { children: ReactNode }) {
  return <p className="wrap-anywhere text-[0.8125rem] text-muted">{children}</p>;
}

function Message({ entry, advice, revise, downloadPath, contractPath }: Shared & { entry: Entry }) {
  const t = useTranslations("conversation");
  switch (entry.type) {
    case "remark":
      return (
        <>
          <Aside>
            <Time value={entry.at} format="relative" className="float-right ml-4 text-xs/5" />
            {t(`remark.${entry.kind}`, { name: entry.name, to: entry.to })}
          </Aside>
          {entry.objective && (
            <p className="wrap-anywhere mt-1.5 whitespace-pre-wrap border-accent-line border-l-2 pl-3">
              {entry.objective}
            </p>
          )}
        </>
      );
    case "step":
      // These steps open with a card of the same name.
      if (entry.step !== "idea" && entry.step !== "view") return <h2 className="sr-only">{t(`step.${entry.step}`)}</h2>;
      return (
        <div className="flex items-center gap-3 text-xs">
          <h2 className="font-semibold text-muted">{t(`step.${entry.step}`)}</h2>
          <span className="grow border-t" />
          {entry.step === "idea" && (
            <SourceButton grilling={entry.grilling} source="dossier" answer={null} quote={null}>
              {t("source.dossier")}
            </SourceButton>
          )}
        </div>
      );
    case "exchange":
      return <Exchange exchange={entry} advice={advice} revise={revise} />;
    case "dropped":
      return <Aside>{t("remark.dropped", { reason: entry.reason })}</Aside>;
    case "failed":
      return (
        <Aside>
          {t("remark.failed", { role: t(`role.${entry.speaker.role}`), cause: t(`failure.${entry.code}`) })}{" "}
          <OpenRun runId={entry.speaker.runId} />
        </Aside>
      );
    case "scouted":
      return <ScoutMessage {...entry} />;
    case "contract":
      return <ContractMessage {...entry} path={contractPath} />;
    case "verdict":
      return <VerdictCard {...entry} />;
    case "proposal":
      return <ProposalCard {...entry} />;
    case "critique":
      return <CritiqueCard {...entry} />;
    case "synthesis":
      return <SynthesisCard {...entry} />;
    case "best-available":
      return <BestAvailableCard {...entry} />;
    case "conclusions":
      return <ConclusionsCard {...entry} downloadPath={downloadPath} />;
  }
}

function Messages({ entries, ...shared }: Shared & { entries: Entry[] }) {
  return (
    <ol className="flex flex-col gap-4">
      {entries.map((entry) => (
        <li key={entry.sequence} className="has-[>.sr-only]:absolute">
          <Message entry={entry} {...shared} />
        </li>
      ))}
    </ol>
  );
}

type Props = Shared & { entries: Entry[]; grillings: { number: number; outcome: Outcome | null }[] };

/** The history. A Grilling that a newer one has replaced is folded away. */
export function Timeline({ entries, grillings, ...shared }: Props) {
  const t = useTranslations("conversation");
  return (
    <section aria-label={t("history")} className="flex flex-col gap-4">
      {[{ number: 0, outcome: null }, ...grillings].map(({ number, outcome }) => {
        const messages = (
          <Messages key={number} entries={entries.filter(({ grilling }) => grilling === number)} {...shared} />
        );
        if (outcome === null || number === grillings.length) return messages;
        return (
          <Disclosure key={number} summary={t("earlier.title", { number, outcome: t(`earlier.${outcome}`) })}>
            {messages}
          </Disclosure>
        );
      })}
    </section>
  );
}
