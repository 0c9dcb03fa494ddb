import { useTranslations } from "next-intl";
import { ConclusionsBody } from "@/components/conversation/conclusions-card";
import { Each } from "@/components/conversation/each";
import { Bullets, Fold } from "@/components/conversation/output-parts";
import { Time } from "@/components/ui/time";
import type { Diff } from "@/lib/domain/contract/compare";
import type { ContractView } from "@/lib/domain/contract/contract";
import type { Wording } from "@/lib/domain/questions/question-state";
import { DiffView } from "./diff-view";
import { TermsView } from "./terms-view";

type Props = {
  contract: ContractView;
  diff: Diff | null;
  title: string;
  grilling: number;
  timeZone: string;
  wording: Wording;
};

function WholeConclusions({ contract: { conclusions }, grilling, wording }: Props) {
  const t = useTranslations();
  return (
    <Fold title={t("contract.section.conclusions")}>
      <div className="space-y-3">
        <p className="text-muted">{t(`conclusions.endedBecause.${conclusions.endedBecause}`)}</p>
        <ConclusionsBody conclusions={conclusions} grilling={grilling}>
          <Fold title={t("conversation.verdict.title")}>
            <Bullets of={conclusions.verdict.reasons} />
          </Fold>
          <Fold title={t("conclusions.donsView")} count={conclusions.donsView.length}>
            <Each of={conclusions.donsView}>
              {({ kind, optionId, text, unknown }) => {
                const { prompt, options } = wording(kind);
                return (
                  <>
                    <p className="text-muted">{prompt}</p>
                    <p className="font-medium">
                      {unknown ? t("conversation.openAssumption") : options.find(({ id }) => id === optionId)?.label}
                    </p>
                    <p className="whitespace-pre-wrap">{text}</p>
                  </>
                );
              }}
            </Each>
          </Fold>
        </ConclusionsBody>
      </div>
    </Fold>
  );
}

/** One version, as it is read and printed. */
export function ContractDocument(props: Props) {
  const t = useTranslations("contract");
  const { contract, diff, title, timeZone } = props;
  const { version, signedBy, signedAt, hash, terms } = contract;
  return (
    <article className="space-y-5 rounded-lg border bg-surface p-4 shadow-card sm:p-8 print:border-0 print:p-0 print:shadow-none">
      <div className="border-b pb-4">
        <h2 className="font-semibold text-lg tracking-tight">{t("documentTitle", { title })}</h2>
        <p className="mt-1 text-muted">
          {t("version", { version })} ·{" "}
          <span className="font-medium text-fg">
            {signedBy ? t("signedBy", { name: signedBy.name }) : t("unsigned")}
          </span>
          {signedAt && (
            <>
              {" · "}
              <Time value={signedAt} timeZone={timeZone} />
            </>
          )}
        </p>
      </div>
      {diff && (
        <div className="border-b pb-3">
          <Fold title={t("diff.title", { version: version - 1 })} open>
            <DiffView diff={diff} />
          </Fold>
        </div>
      )}
      <TermsView terms={terms} whole>
        <WholeConclusions {...props} />
      </TermsView>
      <p className="border-t pt-3 font-mono text-muted text-xs">
        {t("hash")} {hash}
      </p>
    </article>
  );
}
