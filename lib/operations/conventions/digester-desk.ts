import { checkDigest, DigesterOutput, digestText, passagesOf } from "@/lib/domain/conventions/digest";
import type { Desk } from "../errands/desk";

export type DigestSubject = { title: string; hash: string; text: string };

export const digesterDesk: Desk<DigestSubject, DigesterOutput> = {
  schema: () => DigesterOutput,

  async equip({ subject: { title, text } }) {
    const passages = passagesOf(text).map((passage, index) => `[${index + 1}] ${passage}`);
    return { sections: [{ title: "The document", name: "passages", data: [title, ...passages].join("\n\n") }] };
  },

  check: async ({ subject }, output) => checkDigest(subject.text, output),

  async accepting({ id, subject: { hash, text: source } }, output) {
    const digest = digestText(output);
    // A document that is all rules may not shrink, and is then better read in its own words.
    const text = digest.length < source.length ? digest : null;
    return async ({ tx }) => {
      await tx.digest.updateMany({ where: { runId: id }, data: { text } });
      return { hash, rules: output.rules.length };
    };
  },
};
