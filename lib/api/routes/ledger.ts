import { readHistory } from "@/lib/operations/ledger/read-history";
import { readSigningKey } from "@/lib/operations/ledger/read-signing-key";
import { verifyLedger } from "@/lib/operations/ledger/verify-ledger";
import type { Route } from "../route";

const LEDGER = "/projects/{project}/ledger";

export const LEDGER_ROUTES: Route[] = [
  { method: "GET", path: LEDGER, operation: readHistory },
  { method: "GET", path: `${LEDGER}/verification`, operation: verifyLedger },
  { method: "GET", path: `${LEDGER}/key`, operation: readSigningKey },
];
