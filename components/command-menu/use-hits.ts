import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { boardHref } from "@/components/board/board-address";
import { cellId } from "@/components/gates/gates-address";
import { registerHref } from "@/components/register/register-address";
import { useRead } from "@/components/ui/use-read";
import { HITS_PER_KIND, LONGEST_SEARCH, type SearchHits } from "@/lib/domain/search";
import type { Command, CommandGroup } from "./command";

const PAUSE_MS = 150;

/** What the project holds for these words. Null while the answer is on its way. */
export function useHits(project: string | undefined, words: string): CommandGroup[] | null {
  const t = useTranslations("search");
  const [q, setQ] = useState("");
  useEffect(() => {
    const timer = setTimeout(setQ, PAUSE_MS, words);
    return () => clearTimeout(timer);
  }, [words]);
  const hits = useRead<SearchHits>(project && q ? `/projects/${project}/search?${new URLSearchParams({ q })}` : null);
  if (!project || !words || hits === null) return [];
  if (!hits || q !== words) return null;

  const link = (id: string, label: string, href: string, detail?: string): Command => ({ id, label, href, detail });
  const more = (some: unknown[], href: string) => (some.length < HITS_PER_KIND ? [] : [link(href, t("all"), href)]);
  const ofFinding = (finding: string) => boardHref({ project }, { finding });
  const heists = `/p/${project}/h`;
  const groups = {
    features: hits.features.map(({ slug, title, heist }) =>
      link(`#${slug}`, title, `${heists}/${heist}/gates#${cellId({ feature: slug, gate: 1 })}`, `#${slug}`),
    ),
    heists: hits.heists.map(({ slug, title }) => link(slug, title, `${heists}/${slug}`)),
    findings: [
      ...hits.findings.map(({ key, title, feature }) => link(key, `${key} ${title}`, ofFinding(key), `#${feature}`)),
      ...more(hits.findings, boardHref({ project }, { q, status: "all" })),
    ],
    tolerances: [
      ...hits.tolerances.map(({ id, finding, reason, decidedBy }) =>
        link(id, `${finding} ${reason}`, registerHref(project, { id }), decidedBy),
      ),
      ...more(hits.tolerances, registerHref(project, { q })),
    ],
    answers: hits.answers.map(({ questionId, prompt, answer, heist }) =>
      link(questionId, prompt, `${heists}/${heist}#asked-${questionId}`, answer),
    ),
    notes: hits.notes.map(({ id, title }) =>
      link(id, title, boardHref({ project }, { q: title.slice(0, LONGEST_SEARCH) })),
    ),
  };
  return Object.entries(groups).map(([kind, items]) => ({ label: t(`groups.${kind as keyof SearchHits}`), items }));
}
