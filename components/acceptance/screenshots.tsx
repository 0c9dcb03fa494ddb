import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { CaptureView } from "@/lib/domain/acceptance/record";
import { acceptanceApi } from "./acceptance-address";
import { Printed } from "./printed";

export function Screenshots({ captures }: { captures: CaptureView[] }) {
  const t = useTranslations("acceptance.capture");
  if (captures.length === 0) return null;
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] gap-4">
      {captures.map(({ runId, number, caption, path, role, down, blank, consoleErrors }) => {
        const address = `${acceptanceApi(runId)}/screenshots/${number}`;
        return (
          <figure key={address} className="flex min-w-0 break-inside-avoid flex-col gap-1.5">
            <a href={address} target="_blank" rel="noreferrer" className="overflow-hidden rounded-md border">
              {/* biome-ignore lint/performance/noImgElement: the optimiser would fetch it without the reader's session */}
              <img
                src={address}
                alt={t("alt", { number, path })}
                loading="lazy"
                className="aspect-video w-full object-cover object-top"
              />
            </a>
            <figcaption className="wrap-anywhere space-y-1 text-[0.8125rem]">
              <p>{caption}</p>
              <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
                <span className="font-mono">{path}</span>
                {role && <span>{t("as", { role })}</span>}
                {down.length > 0 && <Badge tone="warning">{t("down", { names: down.join(", ") })}</Badge>}
                {blank && <Badge tone="danger">{t("blank")}</Badge>}
              </p>
              {consoleErrors.length > 0 && <Printed label={t("console")}>{consoleErrors.join("\n")}</Printed>}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
