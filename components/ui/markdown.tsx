import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ComponentProps, useId } from "react";
import renderMarkdown, { type Components, type Options } from "react-markdown";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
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

function renderOrPlain(options: Options) {
  if (PLAIN.test(options.children ?? "")) return <p>{options.children}</p>;
  try {
    return renderMarkdown(options);
  } catch {
    // Text nested too deeply to render must not take the page down with it.
    return <p className="whitespace-pre-wrap">{options.children}</p>;
  }
}

type Props = { children: string; headingLevel?: 2 | 3 | 4 | 5; className?: string };

/** Markdown from people and models. HTML in it stays text. */
export function Markdown({ children, headingLevel = 3, className }: Props) {
  const t = useTranslations("common.markdown");
  const id = useId();
  return (
    <div className={clsx("markdown", className)}>
      {renderOrPlain({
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
      })}
    </div>
  );
}
