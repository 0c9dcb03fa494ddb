import type { BlockContent } from "mdast";
import { stringify } from "yaml";
import type { ContractView } from "@/lib/domain/contract/contract";
import { REQUIREMENT_KINDS } from "@/lib/domain/contract/terms";
import { translator } from "@/lib/i18n/translator";
import { type About, conclusionBlocks } from "./conclusions-markdown";
import { heading, list, paragraph, writeMarkdown } from "./markdown-nodes";

const bullets = (lines: string[]) => list(lines.map((line) => [paragraph(line)]));
const paragraphs = (text: string) => text.split(/\s*\n\s*/).map((line) => paragraph(line));

export function deeper(block: BlockContent): BlockContent {
  return block.type === "heading" ? { ...block, depth: Math.min(block.depth + 1, 6) as typeof block.depth } : block;
}

function frontMatter({ version, hash, signedBy, signedAt }: ContractView, heist: string): string {
  const status = signedBy ? "signed" : "draft";
  const fields = {
    heist,
    version,
    status,
    date: signedAt?.toISOString(),
    signatories: signedBy ? [signedBy.name] : [],
  };
  const yaml = stringify({ ...fields, sha256: hash }, { defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" });
  // A viewer that knows no front matter reads it as Markdown, so a name's marks go as YAML's escapes.
  return `---\n${yaml.replace(/(?<=^ {2}- .*)[<[\]]/gm, (mark) => `\\x${mark.charCodeAt(0).toString(16)}`)}---\n\n`;
}

export function contractBlocks(contract: ContractView, about: Omit<About, "language">): BlockContent[] {
  const { language, version, terms, conclusions, changes, signedBy, signedAt } = contract;
  const t = translator(language);
  const orNone = (blocks: BlockContent[]) => (blocks.length > 0 ? blocks : [paragraph(t("conclusions.none"))]);
  const section = (name: string, blocks: BlockContent[]) => [heading(2, name), ...orNone(blocks)];
  const ifAny = (lead: BlockContent, blocks: BlockContent[]) => (blocks.length > 0 ? [lead, ...blocks] : []);

  const requirements = REQUIREMENT_KINDS.flatMap((kind) =>
    ifAny(
      heading(3, t(`contract.kind.${kind}`)),
      list(terms.requirements.flatMap((one) => (one.kind === kind ? [[paragraph(one.text, one.id)]] : []))),
    ),
  );
  const features = terms.features.flatMap(({ slug, title, side, criteria, declares }) => [
    heading(3, `${title} (#${slug})`),
    paragraph(t(`board.features.sides.${side}`)),
    ...bullets(criteria),
    ...ifAny(paragraph("", t("contract.declares")), bullets(declares)),
  ]);
  const risks = terms.risks.map(({ title, risk, mitigation }) => [
    paragraph(`(${t(`conclusions.risk.${risk}`)})`, title),
    ...(mitigation ? paragraphs(mitigation) : []),
  ]);
  const changed = (["added", "changed", "removed"] as const).flatMap((kind) =>
    changes[kind].map((slug) => [paragraph(`#${slug}`, t(`contract.change.${kind}`))]),
  );
  const signature = signedBy
    ? `${t("contract.signedBy", { name: signedBy.name })} · ${signedAt?.toISOString()}`
    : t("contract.unsigned");

  return [
    heading(1, t("contract.documentTitle", { title: about.title })),
    paragraph(signature, t("contract.version", { version })),
    ...paragraphs(terms.summary),
    ...(version > 1 ? section(t("contract.amended"), list(changed)) : []),
    ...section(t("contract.section.objective"), paragraphs(terms.objective)),
    ...section(t("contract.section.requirements"), requirements),
    ...section(t("contract.section.decisions"), bullets(conclusions.decisions.map(({ title }) => title))),
    ...section(t("contract.section.conclusions"), conclusionBlocks(conclusions, { ...about, language }).map(deeper)),
    ...section(t("contract.section.rules"), bullets(terms.rules)),
    ...section(t("contract.section.criteria"), features),
    ...section(t("contract.section.outOfScope"), bullets(terms.outOfScope)),
    ...section(t("contract.section.risks"), [
      ...list(risks),
      ...ifAny(heading(3, t("contract.section.assumptions")), bullets(terms.assumptions)),
    ]),
  ];
}

export function writeContract(contract: ContractView, about: Omit<About, "language"> & { slug: string }): string {
  return frontMatter(contract, about.slug) + writeMarkdown(contractBlocks(contract, about));
}
