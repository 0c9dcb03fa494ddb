import { Signature } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { Byline } from "@/components/conversation/byline";
import { Time } from "@/components/ui/time";
import type { Entry } from "@/lib/domain/conversation/timeline";

type Props = Extract<Entry, { type: "contract" }> & { path: string };

export function ContractMessage({ step, version, name, speaker, words, at, path }: Props) {
  const t = useTranslations("contract");
  const said = t(`said.${step}`, { name, version });
  if (speaker) {
    return (
      <div className="wrap-anywhere sm:max-w-[88%]">
        <Byline speaker={speaker} />
        <p className="whitespace-pre-wrap">
          {said} {words}
        </p>
      </div>
    );
  }
  if (step === "signed") {
    return (
      <div className="flex gap-2">
        <Signature aria-hidden className="h-lh w-4 text-success" />
        <p>
          <span className="font-medium">{said}</span>{" "}
          <span className="text-muted">
            <Time value={at} /> ·{" "}
          </span>
          <Link href={`${path}?version=${version}`} className="link">
            {t("action.open")}
          </Link>
        </p>
      </div>
    );
  }
  return (
    <>
      <p className="text-[0.8125rem] text-muted">
        {said} · <Time value={at} format="relative" />
      </p>
      {words && <p className="mt-1.5 whitespace-pre-wrap border-accent-line border-l-2 pl-3">{words}</p>}
    </>
  );
}
