import type { Paragraph, PhrasingContent } from "mdast";
import type { Section } from "@/lib/domain/recon/scout";
import type { RepositoryFacts } from "@/lib/domain/repositories/facts";
import { shortCommit } from "@/lib/domain/repositories/snapshot";
import type { Translator } from "@/lib/i18n/translator";

type Named = { name: string; note?: string | null };

/** A sentence followed by names, which are set as code. With none, there is no line. */
function naming(lead: string, named: Named[], tail = ""): Paragraph[] {
  const names = named.flatMap(({ name, note }, place): PhrasingContent[] => [
    { type: "text", value: place === 0 ? " " : ", " },
    { type: "inlineCode", value: name.replace(/\s+/g, " ") },
    { type: "text", value: note ? ` (${note.replace(/\s+/g, " ")})` : "" },
  ]);
  const children: PhrasingContent[] = [{ type: "text", value: lead }, ...names, { type: "text", value: tail }];
  return named.length > 0 ? [{ type: "paragraph", children }] : [];
}

const plain = (value: string): Paragraph => ({ type: "paragraph", children: [{ type: "text", value }] });

/** What code found in a repository, as lines for the dossier's sections. */
export function factLines(t: Translator, facts: RepositoryFacts): Partial<Record<Section, Paragraph[]>> {
  const { name, branch, commit, fileCount, layout, manifests, tests, dependencies, readme, cut } = facts;
  const more = (list: RepositoryFacts["cut"][number]) => (cut.includes(list) ? t("recon.facts.andMore") : "");
  const counted = ({ path, files }: { path: string; files: number }) => ({
    name: path,
    note: path.endsWith("/") ? String(files) : null,
  });
  const needed = [
    ...Map.groupBy(dependencies, ({ manifest, dev }) =>
      t(dev ? "recon.facts.toDevelop" : "recon.facts.needs", { manifest }),
    ),
  ];

  return {
    codebase: [
      plain(t("recon.facts.repository", { name, branch, commit: shortCommit(commit), files: fileCount })),
      ...naming(t("recon.facts.layout"), layout.map(counted), more("layout")),
      ...naming(
        t("recon.facts.manifests"),
        manifests.map((path) => ({ name: path })),
        more("manifests"),
      ),
      ...naming(t("recon.facts.readme"), readme ? [{ name: readme }] : []),
    ],
    tests:
      tests.count > 0
        ? naming(t("recon.facts.tests", { name, count: tests.count }), tests.folders.map(counted), more("tests"))
        : [plain(t("recon.facts.noTests", { name }))],
    dependencies: needed.flatMap(([lead, listed], place) =>
      naming(
        lead,
        listed.map((one) => ({ name: one.name, note: one.version })),
        place === needed.length - 1 ? more("dependencies") : "",
      ),
    ),
  };
}
