import { exportPack } from "@/lib/operations/ledger/export-pack";
import { readHistory } from "@/lib/operations/ledger/read-history";
import { readLedgerHead } from "@/lib/operations/ledger/read-ledger-head";
import { readSigningKey } from "@/lib/operations/ledger/read-signing-key";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import { download } from "../download";
import type { Route } from "../route";
import { streamEvents } from "../stream-events";

const LEDGER = "/projects/{project}/ledger";

export const LEDGER_ROUTES: Route[] = [
  {
    id: "listLedgerEntries",
    summary: "List ledger entries in sentences, the newest first",
    method: "GET",
    path: LEDGER,
    operation: readHistory,
  },
  {
    id: "verifyLedger",
    summary: "Verify the ledger's chain",
    method: "GET",
    path: `${LEDGER}/verification`,
    operation: verifyLedger,
  },
  {
    id: "readSigningKey",
    summary: "Read the public key that signs evidence packs",
    method: "GET",
    path: `${LEDGER}/key`,
    operation: readSigningKey,
  },
  {
    id: "exportEvidencePack",
    summary: "Download a signed evidence pack",
    method: "GET",
    path: "/projects/{project}/evidence-pack",
    ...download(exportPack, "text/html; charset=utf-8", ({ fileName, html }) => ({ fileName, content: html })),
  },
  {
    id: "streamEvents",
    summary: "Follow a project as server-sent events",
    method: "GET",
    path: "/projects/{project}/events",
    operation: readLedgerHead,
    sends: {
      type: "text/event-stream",
      reply: (caller, { project }: { project: string }, { headers }) =>
        streamEvents(caller, project, headers.get("last-event-id")),
    },
  },
];
