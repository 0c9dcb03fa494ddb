import { useTranslations } from "next-intl";
import type { Role } from "@/lib/domain/access";

export function RoleNames({ roles }: { roles: readonly Role[] }) {
  const t = useTranslations("people.roles");
  // Every role reads, so "viewer" says nothing beside another.
  const shown = roles.length > 1 ? roles.filter((role) => role !== "viewer") : roles;
  return <span className="text-[0.8125rem] text-muted">{shown.map((role) => t(role)).join(" · ")}</span>;
}
