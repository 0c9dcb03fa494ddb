import { getLocale, getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { VerifierPart } from "@/components/gates/verifier-part";
import { Part } from "@/components/ui/part";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { readCheck } from "@/lib/operations/verifier/read-check";
import { cancelErrandAction, startCheckAction } from "./verifier-actions";

type Props = {
  project: string;
  feature: string;
  gate: number;
  submitted: boolean;
  /** Whether sending it is this reader's best next move. */
  likely: boolean;
};

/** Shown where the verifier has been or could go, and at a submitted gate with what keeps it from there. */
export async function VerifierPanel({ submitted, likely, ...cell }: Props) {
  const view = await load(readCheck, cell);
  const { offer, obstacle, run, mayCancel } = view;
  const lacking = submitted && (obstacle?.code === "no-verifier" || obstacle?.code === "verifier-needs-code");
  if (!offer && !run && !lacking) return null;
  const t = await getTranslations("verifier");
  const cancel = run && mayCancel ? cancelErrandAction.bind(null, run.id) : null;
  return (
    <Part title={t("title")}>
      <VerifierPart
        project={cell.project}
        view={view}
        likely={likely}
        send={startCheckAction.bind(null, cell)}
        cancel={cancel}
      />
      {lacking && <p className="text-muted">{describeRefusal(obstacle, await getLocale(), "label")}</p>}
    </Part>
  );
}
