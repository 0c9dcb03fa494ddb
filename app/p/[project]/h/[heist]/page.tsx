import { getLocale } from "next-intl/server";
import { load } from "@/app/load";
import { FindingsByGate } from "@/app/p/[project]/findings-by-gate";
import { ToleranceRequest } from "@/app/p/[project]/tolerance-request";
import { signedIn } from "@/app/signed-in";
import { DraftCard } from "@/components/contract/draft-card";
import { Decided } from "@/components/conversation/decided";
import { DossierCard } from "@/components/conversation/dossier-card";
import { SourceViewer } from "@/components/conversation/source-viewer";
import { Timeline } from "@/components/conversation/timeline";
import { Page } from "@/components/shell/page";
import { readConversation } from "@/lib/operations/heists/read-conversation";
import { readHeistDossier } from "@/lib/operations/heists/read-heist-dossier";
import { readSourceAction, reviseAction } from "./actions";
import { type Address, heistPath } from "./address";
import { CurrentTurn } from "./current-turn";
import { isAdviceWanted } from "./pending-question";

export default async function ConversationPage({ params }: { params: Promise<Address> }) {
  const me = await signedIn();
  const address = { ...(await params) };
  const conversation = await load(readConversation, { ...address, language: await getLocale() });
  const { phase, isDon, turn, timeline, grillings, tolerance } = conversation;
  const recon = phase === "recon" ? await load(readHeistDossier, address) : null;
  const contractPath = `${heistPath(address)}/contract`;
  const asked = isDon && turn.state === "question";
  const advises = !isDon && isAdviceWanted(conversation, me.id);

  return (
    <Page data-conversation width="wide" className="lg:flex-row lg:items-start lg:justify-center lg:gap-10">
      <div className="mx-auto flex w-full min-w-0 max-w-2xl flex-col gap-5 lg:mx-0">
        <SourceViewer read={readSourceAction.bind(null, address)}>
          <Timeline
            entries={timeline}
            grillings={grillings}
            advice={conversation.advice}
            revise={isDon ? reviseAction : null}
            contractPath={contractPath}
            downloadPath={`/api/v1/projects/${address.project}/heists/${address.heist}/conclusions.md`}
          />
          {recon && <DossierCard dossier={recon.dossier} editHref={asked ? `${heistPath(address)}/edit` : null} />}
          {turn.state !== "working" && <DraftCard {...conversation.contract} path={contractPath} mayEdit={asked} />}
          {/* A person sees one card, and the Don's comes first. */}
          {tolerance && !asked && !advises && <ToleranceRequest {...address} />}
          {(!tolerance || isDon || advises) && (
            <CurrentTurn address={address} conversation={conversation} personId={me.id} />
          )}
        </SourceViewer>
      </div>
      <aside className="sticky top-36 flex max-h-[calc(100dvh-10.5rem)] w-72 shrink-0 flex-col gap-4 overflow-y-auto *:shrink-0 max-lg:hidden">
        {grillings.length > 0 && !recon && (
          <Decided entries={timeline.filter(({ grilling }) => grilling === grillings.length)} />
        )}
        <FindingsByGate {...address} />
      </aside>
    </Page>
  );
}
