import { useTranslations } from "next-intl";
import { Disclosure } from "@/components/ui/disclosure";
import { Markdown } from "@/components/ui/markdown";
import type { BriefAnswer } from "@/lib/domain/grilling/brief";
import type { AnyBrief } from "@/lib/domain/runs/roles";
import { fieldIn } from "@/lib/domain/seats/output-form";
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

/** Postgres keeps no order of keys, so these are put first. */
const LEADING = new Set(["title", "summary", "overview", "solution", "prompt", "label", "source"]);

const isShown = ([name, value]: [string, unknown]) =>
  !UNSHOWN.has(name) &&
  ![null, undefined, "", false].includes(value as null) &&
  !(Array.isArray(value) && !value.length);

type Answer = Pick<BriefAnswer, "number" | "prompt" | "text" | "unknown"> & {
  context?: string | null;
  chosen: { label: string; description: string } | null;
};
const isAnswer = (item: unknown): item is Answer =>
  fieldIn(item, "prompt") !== undefined && fieldIn(item, "number") !== undefined;

/** Each stands under the number by which it is cited. */
function Answers({ of: answers }: { of: Answer[] }) {
  const t = useTranslations("conversation");
  return (
    <ol className="wrap-anywhere list-decimal space-y-3 whitespace-pre-wrap pl-6">
      {answers.map(({ number, prompt, context, chosen, text, unknown }) => (
        <li key={number} value={number}>
          <p>{prompt}</p>
          {context && <p className="text-[0.8125rem] text-muted">{context}</p>}
          <div className="mt-1 rounded-md bg-subtle px-2.5 py-1.5">
            {chosen && (
              <p>
                <span className="mr-1 font-medium">{chosen.label}</span>{" "}
                <span className="text-muted">{chosen.description}</span>
              </p>
            )}
            {unknown && <p>{t("openAssumption")}</p>}
            {text && <p>{text}</p>}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Part({ name, value }: { name: string; value: unknown }) {
  const t = useTranslations("seats.brief");
  const words = useFieldWords();
  if (Array.isArray(value)) {
    if (value.every(isAnswer)) return <Answers of={value} />;
    return (
      <ol className="list-decimal space-y-2 pl-6">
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
    const fields = Object.entries(value)
      .filter(isShown)
      .sort(([one], [other]) => Number(LEADING.has(other)) - Number(LEADING.has(one)));
    return (
      <dl className="space-y-1.5">
        {fields.map(([field, inner]) => (
          <div
            key={field}
            className={typeof inner === "object" || DOCUMENTS.has(field) ? "" : "flex flex-wrap gap-x-2"}
          >
            <dt className={field === "title" ? "sr-only" : "text-muted"}>{words.label(field, name)}</dt>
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
  if (name === "title") return <p className="wrap-anywhere font-medium">{text}</p>;
  return <p className="wrap-anywhere whitespace-pre-wrap">{CODED.has(name) ? words.value(text) : text}</p>;
}

/** All that a model in this seat would be told, laid out for a person. */
export function BriefView({ brief }: { brief: AnyBrief }) {
  const words = useFieldWords();
  const { objective, ...rest } = brief;
  return Object.entries({ objective, ...rest })
    .filter(isShown)
    .filter(([name, value]) => name !== "dossier" || value !== objective)
    .map(([name, value]) => (
      <Disclosure key={name} summary={words.label(name, "brief")} open={!FOLDED.has(name)}>
        <Part name={name} value={value} />
      </Disclosure>
    ));
}
