import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Signing } from "@/lib/domain/features/feature";

export function SigningBadge({ change, version, signedBy }: Signing) {
  const t = useTranslations("contract.gate");
  return change === "removed" ? (
    <Badge tone="warning">{t("removed", { version })}</Badge>
  ) : (
    <Badge plain tone="success">
      {t("passed", { version, name: signedBy })}
    </Badge>
  );
}
