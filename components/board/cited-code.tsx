import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { Time } from "@/components/ui/time";
import { useAction } from "@/components/ui/use-action";
import { useRead } from "@/components/ui/use-read";
import type { CodeFault, Excerpt, FindingCode } from "@/lib/domain/findings/finding-code";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import { useBoard } from "./board-context";

const code = (text: ReactNode) => <code className="wrap-anywhere font-mono">{text}</code>;

function Lines({ lines }: Pick<Excerpt, "lines">) {
  const t = useTranslations("board.code");
  const digits = String(lines.at(-1)?.number).length;
  return (
    <ol start={lines[0]?.number} className="overflow-hidden rounded-md border py-1 font-mono text-xs/5 [tab-size:2]">
      {lines.map(({ number, text, cited }) => (
        <li
          key={number}
          className={clsx(
            "flex gap-3 border-l-2 px-2",
            cited ? "border-warning bg-warning-soft" : "border-transparent",
          )}
        >
          <span
            style={{ width: `${digits}ch` }}
            className={clsx("shrink-0 select-none text-right", cited ? "font-semibold" : "text-muted")}
          >
            {number}
          </span>
          {cited && <span className="sr-only select-none">{t("cited")}</span>}
          <span className="wrap-anywhere min-w-0 whitespace-pre-wrap">{text}</span>
        </li>
      ))}
    </ol>
  );
}

function Shown({ excerpt }: { excerpt: Excerpt }) {
  const t = useTranslations("board.code");
  const { repository, branch, commit, basis, uncommitted, lines, misquoted, since, newest } = excerpt;
  const now = { code, branch: newest.branch, commit: shortCommit(newest.commit) };
  const { fetchedAt } = newest;
  const differs = since === "changed" || since === "gone";
  return (
    <>
      {differs && <Notice tone="warning">{t.rich(`since.${since}`, now)}</Notice>}
      {misquoted && <Notice tone="warning">{t("misquoted")}</Notice>}
      {newest.standsInFor && <Notice>{t.rich("standsIn", { ...now, wanted: newest.standsInFor })}</Notice>}
      <Lines lines={lines} />
      <p className="text-muted text-xs">
        {t.rich(`basis.${basis}`, { code, place: `${repository}@${shortCommit(commit)}`, branch })}{" "}
        {uncommitted && `${t("uncommitted")} `}
        {!differs && !misquoted && t.rich(`since.${since}`, now)}{" "}
        {fetchedAt && t.rich("fetched", { time: () => <Time value={fetchedAt} format="relative" /> })}
      </p>
    </>
  );
}

function Fault({ fault }: { fault: CodeFault }) {
  const t = useTranslations();
  const own = ["no-line", "no-repository", "unfetched", "missing", "ambiguous", "short"] as const;
  const isOwn = (one: CodeFault): one is (typeof own)[number] => own.some((name) => name === one);
  return <p className="text-muted">{t(isOwn(fault) ? `board.code.faults.${fault}` : `audit.unread.${fault}`)}</p>;
}

function Read({ findingId }: { findingId: string }) {
  const t = useTranslations();
  const read = useRead<FindingCode>(`/findings/${findingId}/code`);
  if (read === null) return <p className="text-muted">{t("board.code.failed")}</p>;
  if (read) return read.excerpt ? <Shown excerpt={read.excerpt} /> : <Fault fault={read.fault} />;
  return (
    <div aria-busy>
      <span className="sr-only">{t("common.loading")}</span>
      <Skeleton className="h-58 w-full" />
    </div>
  );
}

/** The lines around a finding's location. They are read after the panel has opened, since git is slower than the rest. */
export function CitedCode({ findingId }: { findingId: string }) {
  const t = useTranslations("board.code");
  const { view, actions } = useBoard();
  const [fetches, setFetches] = useState(0);
  const { run, pending, error } = useAction(actions.fetchCode);
  async function fetchAgain() {
    if ((await run(findingId)).ok) setFetches(fetches + 1);
  }
  return (
    <>
      <Read key={fetches} findingId={findingId} />
      {view.mayFile && (
        <Button size="sm" className="self-start" pending={pending} onClick={fetchAgain}>
          {t("fetch")}
        </Button>
      )}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </>
  );
}
