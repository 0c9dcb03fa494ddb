import { z } from "zod";
import { maybe } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { Name } from "@/lib/domain/people/account";
import { personSignature } from "@/lib/domain/signature";
import { accountOperation } from "../operation";
import { projectIdsOf } from "./project-ids-of";

export const updateAccount = accountOperation({
  allow: "person",
  input: z.object({ name: maybe(Name), language: maybe(z.enum(LANGUAGES)) }),
  async run({ tx, person, append }, changes) {
    const { name, language } = await tx.user.update({ where: { id: person.id }, data: changes });
    // Decisions are signed by name, so each project's history has to show who took which name when.
    for (const projectId of name === person.name ? [] : await projectIdsOf(tx, person.id)) {
      const data = { from: person.name, to: name };
      append({ projectId, by: personSignature(person), kind: "member.renamed", subjectId: person.id, data });
    }
    return { name, language };
  },
});
