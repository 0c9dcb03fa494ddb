import { useTranslations } from "next-intl";
import type { Role } from "@/lib/domain/access";

export function RoleNames({ roles }: { roles: readonly Role[] }) {
  const t = useTranslations("people.roles");
  return <span className="text-[0.8125rem] text-muted">{roles.map((role) => t(role)).join(" · ")}</span>;
}
