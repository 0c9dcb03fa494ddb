import { Download, FileText, Pencil } from "lucide-react";
import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { AskDrafter } from "@/components/contract/ask-drafter";
import { ContractDocument } from "@/components/contract/contract-document";
import { PrintButton } from "@/components/contract/print-button";
import { VersionList } from "@/components/contract/version-list";
import { SourceViewer } from "@/components/conversation/source-viewer";
import { Page } from "@/components/shell/page";
import { buttonClass } from "@/components/ui/button-class";
import { ButtonLink } from "@/components/ui/button-link";
import { EmptyState } from "@/components/ui/empty-state";
import { wordingIn } from "@/lib/i18n/word-own-question";
import { readContract } from "@/lib/operations/contract/read-contract";
import { readConversation } from "@/lib/operations/heists/read-conversation";
import { readProject } from "@/lib/operations/projects/read-project";
import { readSourceAction } from "../../actions";
import { type Address, heistPath } from "../../address";
import { CurrentTurn } from "../../current-turn";
import { askAction } from "../actions";

type Props = { params: Promise<Address>; searchParams: Promise<{ version?: string | string[] }> };

export default async function ContractPage({ params, searchParams }: Props) {
  const me = await signedIn();
  const address = { ...(await params) };
  const [t, language, { version: asked }] = await Promise.all([getTranslations("contract"), getLocale(), searchParams]);
  const conversation = await load(readConversation, { ...address, language });
  const { id, title, phase, isDon, turn, grillings } = conversation;
  const { draft, signed } = conversation.contract;
  const newest = draft ?? signed;
  // The address of an amendment that was dropped shows the version in force.
  const isOlder = /^[1-9]\d*$/.test(String(asked)) && Number(asked) < (newest?.version ?? 0);
  const { contract, diff, versions } = await load(readContract, { ...address, version: isOlder ? asked : undefined });
  const path = `${heistPath(address)}/contract`;

  if (!contract) {
    const adopted = phase === "build" || phase === "sweep";
    return (
      <Page>
        <EmptyState
          icon={FileText}
          title={t(adopted ? "empty.adopted" : "empty.title")}
          description={t(adopted ? "empty.adoptedText" : "empty.text")}
          action={!adopted && <ButtonLink href={heistPath(address)}>{t("empty.back")}</ButtonLink>}
        />
      </Page>
    );
  }

  const { timeZone } = await load(readProject, address);
  const scope = `${me.id}:${id}`;
  const isNewest = contract.id === newest?.id;
  const mayChange = isDon && isNewest && ["question", "stalled", "signed"].includes(turn.state);
  const download = `/api/v1/projects/${address.project}/heists/${address.heist}/contract.md?version=${contract.version}`;
  // The question stands only beside the text that it is about.
  const elsewhere = turn.state === "signed" || (turn.state === "question" && turn.card.kind === "gate");
  const current = isNewest && !elsewhere && (
    <div className="print:hidden">
      <CurrentTurn {...{ address, conversation }} personId={me.id} stayPut />
    </div>
  );

  return (
    <Page width="wide" className="lg:flex-row lg:items-start lg:justify-center lg:gap-8 print:block print:p-0">
      <div className="shrink-0 lg:order-last lg:w-56 print:hidden">
        <VersionList versions={versions} shown={contract.version} path={path} />
      </div>
      <div className="w-full min-w-0 space-y-4 lg:max-w-3xl print:max-w-none">
        {contract.signedBy && current}
        <div className="flex flex-wrap gap-2 print:hidden">
          {mayChange && (
            <ButtonLink size="sm" href={`${path}/edit`}>
              <Pencil aria-hidden />
              {t(draft ? "action.edit" : "action.amend")}
            </ButtonLink>
          )}
          {mayChange && !draft && <AskDrafter scope={scope} ask={askAction.bind(null, address, contract.id)} />}
          <a href={download} download className={buttonClass({ size: "sm", className: "sm:ml-auto" })}>
            <Download aria-hidden />
            {t("action.download")}
          </a>
          <PrintButton />
        </div>
        <SourceViewer read={readSourceAction.bind(null, address)}>
          <ContractDocument
            {...{ contract, diff, title, timeZone }}
            grilling={grillings.length}
            wording={wordingIn(language)}
          />
        </SourceViewer>
        {!contract.signedBy && current}
      </div>
    </Page>
  );
}
