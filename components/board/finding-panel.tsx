import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { Screenshots } from "@/components/acceptance/screenshots";
import { historyHref } from "@/components/ledger/history-address";
import { ResetNote } from "@/components/people/reset-note";
import { ButtonLink } from "@/components/ui/button-link";
import { CopyLink } from "@/components/ui/copy-link";
import { Part } from "@/components/ui/part";
import { Sheet } from "@/components/ui/sheet";
import { Skeleton } from "@/components/ui/skeleton";
import type { FindingDetail } from "@/lib/domain/findings/board-view";
import type { ResetMark } from "@/lib/domain/people/reset-mark";
import type { Decider } from "@/lib/domain/tolerance/tolerance";
import { boardHref } from "./board-address";
import { useBoard } from "./board-context";
import { FindingHistory } from "./finding-history";
import { FindingMoves } from "./finding-moves";
import { AssigneeForm, FindingComments } from "./finding-talk";
import { SeverityMark, StatusMarks } from "./marks";
import { RequestWords } from "./request-words";
import { rowLink } from "./use-board-keys";
import { useWords } from "./use-words";

const CitedCode = dynamic(() => import("./cited-code").then((module) => module.CitedCode), {
  ssr: false,
  loading: () => <Skeleton className="h-67 w-full" />,
});

function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="grid grid-cols-[6.5rem_1fr] gap-x-3 gap-y-1.5">
      {facts.map(([label, value]) =>
        value ? (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="whitespace-pre-wrap">{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}

const signed = ({ name, email }: Decider, reset: ResetMark | null) => (
  <>
    {`${name} (${email})`}
    <ResetNote reset={reset} />
  </>
);

export function FindingPanel({ finding, children }: { finding: FindingDetail; children?: ReactNode }) {
  const t = useTranslations("board");
  const words = useWords();
  const second = useTranslations("register.second");
  const talk = useTranslations("scans");
  const { view, go, place } = useBoard();
  const ledger = useTranslations("ledger");
  const heading = useRef<HTMLSpanElement>(null);
  const { key, title, severity, returnTo, foundIn, location, evidence, tolerance, history } = finding;
  const request = finding.request ?? finding.proposal;
  return (
    <Sheet
      open
      modal={false}
      onOpenChange={() => go({ finding: "" })}
      initialFocus={heading}
      finalFocus={() => rowLink(key) ?? true}
      title={
        <span ref={heading} tabIndex={-1} className="outline-none">
          <span className="mr-1 font-normal text-muted">{key}</span> {title}
        </span>
      }
    >
      <div className="flex flex-col gap-4">
        <div className="flex items-start justify-between gap-2">
          <div role="status" className="flex flex-wrap gap-1.5">
            <SeverityMark severity={severity} />
            <StatusMarks finding={finding} />
          </div>
          <CopyLink path={boardHref({ project: place.project }, { finding: key })} className="-my-1" />
        </div>
        <Facts
          facts={[
            [t("panel.returnTo"), `#${returnTo.feature} · ${words.gate(returnTo.gate)}`],
            [t("panel.foundIn"), foundIn && `#${foundIn}`],
            [t("panel.location"), location && <code className="font-mono text-[0.8125rem]">{location}</code>],
          ]}
        />
        <Part title={t("panel.evidence")}>
          <p className="wrap-anywhere whitespace-pre-wrap">{evidence}</p>
          <Screenshots captures={finding.captures} />
        </Part>
        {finding.citesCode && (
          <Part title={t("code.title")}>
            <CitedCode key={`${finding.id} ${location} ${finding.status}`} findingId={finding.id} />
          </Part>
        )}
        {tolerance && (
          <Part title={t("panel.tolerance")}>
            <Facts
              facts={[
                [second("first"), tolerance.firstBy && signed(tolerance.firstBy, tolerance.firstReset)],
                [t("panel.decidedBy"), signed(tolerance.decidedBy, tolerance.reset)],
                [t("fields.reason"), tolerance.reason],
                [t("fields.control"), tolerance.control],
                [t("fields.expiresOn"), words.day(tolerance.expiresOn)],
              ]}
            />
          </Part>
        )}
        <Part title={t("panel.actions")}>
          {request && <RequestWords request={request} />}
          <FindingMoves key={finding.id} finding={finding} heading={heading} />
        </Part>
        {children}
        {(view.mayFile || finding.assignee) && (
          <Part title={talk("assignee.label")}>
            {view.mayFile ? <AssigneeForm key={finding.id} finding={finding} /> : <p>{finding.assignee?.name}</p>}
          </Part>
        )}
        {(view.mayFile || finding.comments.length > 0) && (
          <Part title={talk("comments.title")}>
            <FindingComments key={finding.id} finding={finding} />
          </Part>
        )}
        <Part title={t("panel.history")}>
          <FindingHistory history={history} />
          <ButtonLink
            size="sm"
            prefetch={false}
            href={historyHref({ project: place.project }, { finding: key })}
            className="mt-1 self-start"
          >
            {ledger("inLedger")}
          </ButtonLink>
        </Part>
      </div>
    </Sheet>
  );
}
