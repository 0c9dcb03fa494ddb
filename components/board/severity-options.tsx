import { useTranslations } from "next-intl";
import { SEVERITIES } from "@/lib/domain/severity";

export function SeverityOptions() {
  const t = useTranslations("board.severities");
  return SEVERITIES.map((severity) => (
    <option key={severity} value={severity}>
      {t(severity)}
    </option>
  ));
}
