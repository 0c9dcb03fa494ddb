import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { BudgetCard } from "@/components/runs/budget";
import { RunList } from "@/components/runs/run-list";
import { Page } from "@/components/shell/page";
import { readHeist } from "@/lib/operations/heists/read-heist";
import { listRuns } from "@/lib/operations/runs/read-run";
import { type Address, heistPath } from "../../address";
import { setBudgetAction } from "../actions";

export default async function RunsPage({ params }: { params: Promise<Address> }) {
  const me = await signedIn();
  const address = { ...(await params) };
  const [{ budget, don }, { runs }] = await Promise.all([load(readHeist, address), load(listRuns, address)]);
  return (
    <Page>
      <BudgetCard budget={budget} setBudget={don.id === me.id ? setBudgetAction.bind(null, address) : null} />
      <RunList runs={runs} path={`${heistPath(address)}/runs`} />
    </Page>
  );
}
