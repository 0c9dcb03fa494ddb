import {
  digestConvention,
  listConventions,
  removeConvention,
  saveConvention,
} from "@/lib/operations/conventions/manage-conventions";
import { listChanges, listStops, readChange, readImplementerSettings } from "@/lib/operations/implementer/read-changes";
import {
  implementFix,
  implementGate,
  letImplementerGoOn,
  setImplementerReturns,
} from "@/lib/operations/implementer/send-implementer";
import { discardChange, downloadChange, refreshChange } from "@/lib/operations/implementer/take-change";
import { download } from "../download";
import type { Route } from "../route";

const PROJECT = "/projects/{project}";
const GATE = `${PROJECT}/features/{feature}/gates/{gate}`;
const CHANGES = `${PROJECT}/features/{feature}/changes`;
const CONVENTIONS = `${PROJECT}/conventions`;

export const IMPLEMENTER_ROUTES: Route[] = [
  {
    id: "implementGate",
    summary: "Send the implementer to a gate",
    method: "POST",
    path: `${GATE}/implementer`,
    operation: implementGate,
    status: 201,
  },
  {
    id: "letImplementerGoOn",
    summary: "Let the implementer go on once its returns are used up",
    method: "POST",
    path: `${GATE}/implementer/go-on`,
    operation: letImplementerGoOn,
  },
  {
    id: "implementFix",
    summary: "Send the implementer to fix a finding",
    method: "POST",
    path: "/findings/{findingId}/implementer",
    operation: implementFix,
    status: 201,
  },
  {
    id: "listStops",
    summary: "List where the implementer has stopped in a heist",
    method: "GET",
    path: `${PROJECT}/heists/{heist}/implementer`,
    operation: listStops,
  },
  {
    id: "listChanges",
    summary: "List the implementer's changes to a feature",
    method: "GET",
    path: CHANGES,
    operation: listChanges,
  },
  {
    id: "readChange",
    summary: "Read a change with its diff",
    method: "GET",
    path: `${CHANGES}/{change}`,
    operation: readChange,
  },
  {
    id: "refreshChange",
    summary: "See whether the feature's branch has taken a change",
    method: "POST",
    path: `${CHANGES}/{change}/refresh`,
    operation: refreshChange,
  },
  {
    id: "discardChange",
    summary: "Discard a change",
    method: "POST",
    path: `${CHANGES}/{change}/discard`,
    operation: discardChange,
  },
  {
    id: "readImplementerSettings",
    summary: "Read the implementer's settings",
    method: "GET",
    path: `${PROJECT}/implementer`,
    operation: readImplementerSettings,
  },
  {
    id: "setImplementerReturns",
    summary: "Set how often work may return to the implementer",
    method: "POST",
    path: `${PROJECT}/implementer`,
    operation: setImplementerReturns,
  },
  {
    id: "listConventions",
    summary: "List the convention documents",
    method: "GET",
    path: CONVENTIONS,
    operation: listConventions,
  },
  {
    id: "addConvention",
    summary: "Add a convention document",
    method: "POST",
    path: CONVENTIONS,
    operation: saveConvention,
    status: 201,
  },
  {
    id: "replaceConvention",
    summary: "Replace a convention document",
    method: "POST",
    path: `${CONVENTIONS}/{id}`,
    operation: saveConvention,
  },
  {
    id: "removeConvention",
    summary: "Remove a convention document",
    method: "DELETE",
    path: `${CONVENTIONS}/{id}`,
    operation: removeConvention,
  },
  {
    id: "digestConvention",
    summary: "Have a convention document digested",
    method: "POST",
    path: `${CONVENTIONS}/{id}/digest`,
    operation: digestConvention,
  },
  {
    id: "downloadChange",
    summary: "Download a change as a patch or a bundle",
    method: "GET",
    path: `${CHANGES}/{change}/download`,
    ...download(downloadChange, "application/octet-stream", ({ fileName, bytes }) => ({ fileName, content: bytes })),
  },
];
