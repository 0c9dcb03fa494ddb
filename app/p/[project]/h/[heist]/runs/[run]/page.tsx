import Link from "next/link";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { RunDetails } from "@/components/runs/run-details";
import { Page } from "@/components/shell/page";
import { readRun } from "@/lib/operations/runs/read-run";
import { type Address, heistPath } from "../../address";

export default async function RunPage({ params }: { params: Promise<Address & { run: string }> }) {
  await signedIn();
  const { run: runId, ...address } = await params;
  const run = await load(readRun, { runId });
  if (run.project !== address.project || run.heist !== address.heist) notFound();
  const t = await getTranslations("runs");
  return (
    <Page className="gap-4!">
      <Link href={`${heistPath(address)}/runs`} className="link w-fit">
        {t("all")}
      </Link>
      <RunDetails run={run} />
    </Page>
  );
}
