import { ArrowRight, ListChecks, MessageCircleQuestionMark } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";

const DOORS = [
  { door: "grill", Icon: MessageCircleQuestionMark },
  { door: "adopt", Icon: ListChecks },
] as const;

export function doorPath(door: "grill" | "adopt", project?: string): string {
  const query = new URLSearchParams({ ...(project && { project }), ...(door === "adopt" && { adopt: "1" }) });
  return query.size > 0 ? `/new?${query}` : "/new";
}

/** The two ways to start a heist. */
export function Doors({ project }: { project?: string }) {
  const t = useTranslations("home.doors");
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {DOORS.map(({ door, Icon }) => (
        <Link
          key={door}
          href={doorPath(door, project)}
          className="group flex gap-3 rounded-lg border bg-surface p-4 shadow-card transition-colors hover:border-accent"
        >
          <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
            <Icon aria-hidden className="size-5" strokeWidth={1.75} />
          </span>
          <span className="min-w-0">
            <span className="flex items-center gap-1.5 font-semibold">
              {t(`${door}.title`)}
              <ArrowRight aria-hidden className="size-4 text-muted transition-transform group-hover:translate-x-0.5" />
            </span>
            <span className="mt-0.5 block text-muted">{t(`${door}.description`)}</span>
          </span>
        </Link>
      ))}
    </div>
  );
}
