import { z } from "zod";
import { NOTICE_KINDS } from "@/lib/domain/notifications/notice";
import { accountOperation, accountQuery } from "../operation";

const others = (kinds: string[]) => NOTICE_KINDS.filter((kind) => !kinds.includes(kind));

/** The kinds that this person is mailed about, in every project. */
export const readMailChoices = accountQuery({
  allow: "person",
  input: z.object({}),
  async run({ tx, person }) {
    const { mutedKinds } = await tx.user.findUniqueOrThrow({ where: { id: person.id }, select: { mutedKinds: true } });
    return { kinds: others(mutedKinds), mailIsSetUp: (await tx.mailServer.count()) > 0 };
  },
});

export const setMailChoices = accountOperation({
  allow: "person",
  input: z.object({ kinds: z.array(z.enum(NOTICE_KINDS)) }),
  async run({ tx, person }, { kinds }) {
    const mutedKinds = others(kinds);
    await tx.user.updateMany({ where: { id: person.id }, data: { mutedKinds } });
    return { kinds: others(mutedKinds) };
  },
});
