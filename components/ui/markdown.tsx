import { clsx } from "clsx";
import { LRUCache } from "lru-cache";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactElement, useId } from "react";
import renderMarkdown, { type Components, type Options } from "react-markdown";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import { parsesQuickly } from "@/lib/domain/parses-quickly";
import { remarkFitPage } from "./remark-fit-page";

function SafeLink({ href, children }: ComponentProps<"a">) {
  if (!href || !/^(https?:\/\/|mailto:)/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noreferrer" className="link">
      {children}
    </a>
  );
}

// Never an <img>: an address written by a model could carry data out as soon as it is loaded.
function ImageText({ alt }: ComponentProps<"img">) {
  const t = useTranslations("common.markdown");
  return <span className="text-muted">{alt ? t("image", { alt }) : t("untitledImage")}</span>;
}

function TaskBox({ checked }: ComponentProps<"input">) {
  const t = useTranslations("common.markdown");
  return <input type="checkbox" disabled checked={checked} aria-label={t(checked ? "done" : "notDone")} />;
}

const COMPONENTS: Components = {
  a: SafeLink,
  img: ImageText,
  input: TaskBox,
  // biome-ignore-start lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  table: ({ children }) => (
    <div tabIndex={0} className="overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
  // biome-ignore-end lint/a11y/noNoninteractiveTabindex: see above
};

/** One line with no mark, address or entity in it. Most of what agents write is, and parsing it would slow every page. */
const PLAIN = /^(?!.*(www\.|:\/\/))\p{L}[^\p{C}\p{Zl}\p{Zp}\\`*_~[\]<&@]*(?<!\s)$/iu;

/** A live page renders the same texts again at every event. Sizes are in characters. */
const rendered = new LRUCache<string, ReactElement>({ maxSize: 300_000, sizeCalculation: (_, key) => key.length });

function parse(options: Options & { children: string }) {
  const asWritten = <p className="whitespace-pre-wrap">{options.children}</p>;
  if (!parsesQuickly(options.children)) return asWritten;
  try {
    return renderMarkdown(options);
  } catch {
    // Text too deep or too wide to render must not take the page down with it.
    return asWritten;
  }
}

type Props = { children: string; headingLevel?: 2 | 3 | 4 | 5; className?: string };

function Parsed({ children, headingLevel = 3 }: Props) {
  const t = useTranslations("common.markdown");
  const id = useId();
  // Footnotes hold this place's id and the reader's language.
  const key = JSON.stringify([headingLevel, children.includes("[^") && id + t("footnotes")]) + children;
  const tree =
    rendered.get(key) ??
    parse({
      children,
      components: COMPONENTS,
      // A single tilde is a range in Japanese ("3~5日"), not a strike-through.
      remarkPlugins: [[remarkGfm, { singleTilde: false }], remarkCjkFriendly, [remarkFitPage, { headingLevel }]],
      remarkRehypeOptions: {
        clobberPrefix: id,
        footnoteLabel: t("footnotes"),
        footnoteLabelTagName: "p",
        footnoteBackContent: () => [],
      },
    });
  rendered.set(key, tree);
  return tree;
}

/** Markdown from people and models. HTML in it stays text. */
export function Markdown({ className, ...props }: Props) {
  return (
    <div className={clsx("markdown", className)}>
      {PLAIN.test(props.children) ? <p>{props.children}</p> : <Parsed {...props} />}
    </div>
  );
}
