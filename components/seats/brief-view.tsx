import { useTranslations } from "next-intl";
import { Disclosure } from "@/components/ui/disclosure";
import { Markdown } from "@/components/ui/markdown";
import type { AnyBrief } from "@/lib/domain/runs/roles";
import { useFieldWords } from "./use-field-words";

/** Said in the page's own words, or of use only to a program. */
const UNSHOWN = new Set(["role", "task", "step", "language", "version", "roomForQuestions", "optionId", "recommended"]);
const DOCUMENTS = new Set(["dossier", "constitution", "overview", "solution"]);
/** Fields that hold one of our codes. Anything else is somebody's text, and is never translated. */
const CODED = new Set(
  "topic why result category severity source standing risk ruling kind side endedBecause".split(" "),
);
/** Long, and there to be looked up. */
const FOLDED = new Set(["dossier", "constitution", "skipped", "earlier", "taken", "repositories"]);

const isShown = ([name, value]: [string, unknown]) =>
  !UNSHOWN.has(name) &&
  ![null, undefined, "", false].includes(value as null) &&
  !(Array.isArray(value) && !value.length);

function Part({ name, value }: { name: string; value: unknown }) {
  const t = useTranslations("seats.brief");
  const words = useFieldWords();
  if (Array.isArray(value)) {
    // An answer is cited by its own number, so a second count beside it would mislead.
    const numbered = typeof value[0] === "object" && value[0] !== null && "number" in value[0];
    return (
      <ol className={numbered ? "space-y-3 divide-y *:not-last:pb-3" : "list-decimal space-y-2 pl-6"}>
        {value.map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a brief never changes, and its items have no ids
          <li key={index}>
            <Part name={name} value={item} />
          </li>
        ))}
      </ol>
    );
  }
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).filter(isShown);
    return (
      <dl className="space-y-1.5">
        {fields.map(([field, inner]) => (
          <div
            key={field}
            className={typeof inner === "object" || DOCUMENTS.has(field) ? "" : "flex flex-wrap gap-x-2"}
          >
            <dt className="text-muted">{words.label(field, name)}</dt>
            <dd className={typeof inner === "object" ? "mt-1 border-l-2 pl-3" : "min-w-0"}>
              <Part name={field} value={inner} />
            </dd>
          </div>
        ))}
      </dl>
    );
  }
  const text = value === true ? t("yes") : String(value);
  if (DOCUMENTS.has(name)) return <Markdown>{text}</Markdown>;
  return <p className="wrap-anywhere whitespace-pre-wrap">{CODED.has(name) ? words.value(text) : text}</p>;
}

/** All that a model in this seat would be told, laid out for a person. */
export function BriefView({ brief }: { brief: AnyBrief }) {
  const words = useFieldWords();
  return Object.entries(brief)
    .filter(isShown)
    .filter(([name, value]) => name !== "dossier" || value !== brief.objective)
    .map(([name, value]) => (
      <Disclosure key={name} summary={words.label(name, "brief")} open={!FOLDED.has(name)}>
        <Part name={name} value={value} />
      </Disclosure>
    ));
}
