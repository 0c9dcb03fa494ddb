"use client";

import { useParams, useRouter } from "next/navigation";
import { useEffect, useRef, useState, useTransition } from "react";
import { DATABASE_AWAY } from "@/lib/domain/outage";
import { untilBack, useAway } from "./away";
import { AwayNotice } from "./away-notice";

const RECONNECT_MS = 1500;
const FAILURES_BEFORE_NOTICE = 3;

/** Renders the page again whenever the project's ledger grows, or a run of the heist on show moves on. */
export function LiveRefresh({ project, sequence }: { project: string; sequence: number }) {
  const away = useAway();
  const router = useRouter();
  const [newest, setNewest] = useState(0);
  const { heist } = useParams<{ heist?: string }>();
  const [moves, setMoves] = useState(0);
  const [failures, setFailures] = useState(0);
  const [refreshing, startRefresh] = useTransition();
  const shown = useRef({ newest, moves });

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: number | undefined;
    function disconnect() {
      source?.close();
      clearTimeout(retry);
    }
    function connect() {
      disconnect();
      // A browser allows six connections to a host, so tabs in the background give theirs up.
      if (document.hidden) return;
      source = new EventSource(`/api/v1/projects/${project}/events`);
      source.onmessage = ({ lastEventId }) => {
        setFailures(0);
        setNewest(Number(lastEventId));
      };
      source.addEventListener("progress", ({ data }) => {
        if (JSON.parse(data).heist === heist) setMoves((count) => count + 1);
      });
      source.addEventListener(DATABASE_AWAY, () => void untilBack());
      // The page then sends them to sign in, and afterwards back here.
      source.addEventListener("signed-out", () => {
        disconnect();
        location.reload();
      });
      // EventSource gives up for good on a proxy's error page, so the retry is ours.
      source.onerror = () => {
        disconnect();
        setFailures((count) => count + 1);
        void untilBack();
        retry = window.setTimeout(connect, RECONNECT_MS);
      };
    }
    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      disconnect();
      document.removeEventListener("visibilitychange", connect);
    };
  }, [project, heist]);

  useEffect(() => {
    const behind = newest > sequence && newest !== shown.current.newest;
    if (refreshing || !(behind || moves !== shown.current.moves)) return;
    shown.current = { newest, moves };
    startRefresh(() => router.refresh());
  }, [newest, sequence, moves, refreshing, router]);

  // The stream alone may fail, as behind a proxy that does not pass it on.
  return failures >= FAILURES_BEFORE_NOTICE && !away && <AwayNotice away="server" />;
}
