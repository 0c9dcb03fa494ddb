import { Disclosure } from "@/components/ui/disclosure";
import type { Section } from "@/lib/domain/runs/errand";

const OPEN_UP_TO = 2000;

/** An errand's brief, as a model would get it. */
export function BriefSections({ sections }: { sections: Section[] }) {
  return sections.map(({ title, name, data }, index) => {
    const text = typeof data === "string" ? data : JSON.stringify(data, null, 1);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a brief's sections never move
      <Disclosure key={`${name} ${index}`} summary={title} open={text.length <= OPEN_UP_TO}>
        <p className="wrap-anywhere whitespace-pre-wrap text-[0.8125rem]">{text}</p>
      </Disclosure>
    );
  });
}
