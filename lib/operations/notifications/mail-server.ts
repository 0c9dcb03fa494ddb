import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { z } from "zod";
import type { MailServer } from "@/lib/db/generated/client";
import { lockName } from "@/lib/db/lock-name";
import type { Writing } from "@/lib/db/transact";
import type { Person } from "@/lib/domain/access";
import { isLoopback } from "@/lib/domain/commands/config";
import { line, OptionalProse, refusing } from "@/lib/domain/input";
import { isLanguage, LANGUAGES } from "@/lib/domain/language";
import { MAIL_SECURITIES, type MailSecurity } from "@/lib/domain/notifications/notice";
import { Email } from "@/lib/domain/people/account";
import { refuse } from "@/lib/domain/refusal";
import { personSignature } from "@/lib/domain/signature";
import { env } from "@/lib/env";
import { localOrigin } from "@/lib/local-origin";
import { seal, unseal } from "@/lib/secrets";
import { andThen } from "../and-then";
import { accountOperation, accountQuery } from "../operation";
import { mailThrough, originOfLinks, testResult } from "./channels";
import { BY_MAIL, listFailures, requeue } from "./failures";

const MailInput = z.object({
  host: line(253)
    .toLowerCase()
    .superRefine(refusing((host) => (isIP(host) || /^[\w-]+(\.[\w-]+)*\.?$/.test(host) ? null : ["not-a-host"]))),
  port: z.int().min(1).max(65_535),
  security: z.enum(MAIL_SECURITIES),
  /** Left out, there is no login, and a stored password is dropped. */
  username: OptionalProse,
  /** Left out, the stored one is kept. */
  password: z.string().max(1000).nullish(),
  sender: Email,
});

/** A stored password stays only while it would go to the same place, in the same way. */
function sealedPasswordFor(input: z.output<typeof MailInput>, before: MailServer | null): string | null {
  const { host, port, security, username, password } = input;
  if (!username) return password ? refuse("required", { field: "username" }) : null;
  if (security === "none" && !isLoopback(localOrigin({ host, port }))) {
    refuse("password-unencrypted", { field: "security" });
  }
  if (password) return seal(password);
  if (!before?.sealedPassword) return refuse("required", { field: "password" });
  const same = (["host", "port", "security", "username"] as const).every((key) => before[key] === input[key]);
  return same ? before.sealedPassword : refuse("password-for-another-server", { field: "password" });
}

function describe({ host, port, security, username, sealedPassword, sender }: MailServer) {
  const password = sealedPassword === null ? "none" : unseal(sealedPassword) === null ? "unreadable" : "stored";
  return { host, port, security: security as MailSecurity, username, password, sender } as const;
}

/** Every project's words go through that server, so each is told. */
async function tellProjects({ tx, append, person }: Writing & { person: Person }, kind: "mail.set" | "mail.removed") {
  for (const { id } of await tx.project.findMany({ select: { id: true }, orderBy: { id: "asc" } })) {
    append({ projectId: id, by: personSignature(person), kind });
  }
}

export const readMailServer = accountQuery({
  allow: "admin",
  input: z.object({}),
  async run({ tx }) {
    const server = await tx.mailServer.findFirst();
    const links = { origin: originOfLinks(), isPublic: env.publicUrl !== null };
    return { server: server && describe(server), links, ...(await listFailures(tx, BY_MAIL, true)) };
  },
});

/** Mail that failed is tried again with the new settings. */
export const setMailServer = accountOperation({
  allow: "admin",
  input: MailInput,
  async run(writing, input) {
    const { tx, now } = writing;
    await lockName(tx, "mail server");
    const { password: _, ...open } = input;
    const update = { ...open, sealedPassword: sealedPasswordFor(input, await tx.mailServer.findFirst()) };
    const server = await tx.mailServer.upsert({ where: { id: 1 }, update, create: { ...update, createdAt: now } });
    await requeue(writing, BY_MAIL);
    await tellProjects(writing, "mail.set");
    return describe(server);
  },
});

export const removeMailServer = accountOperation({
  allow: "admin",
  input: z.object({}),
  async run(writing) {
    await lockName(writing.tx, "mail server");
    if ((await writing.tx.mailServer.deleteMany()).count === 0) refuse("no-mail-server");
    await writing.tx.notification.deleteMany({ where: BY_MAIL });
    await tellProjects(writing, "mail.removed");
    return { removed: true };
  },
});

/** Sends one message, to the admin who asks. */
export const testMail = andThen(
  accountOperation({
    allow: "admin",
    input: z.object({ language: z.enum(LANGUAGES).nullish() }),
    async run({ tx, now, person }, input) {
      const server = (await tx.mailServer.findFirst()) ?? refuse("no-mail-server");
      const own = await tx.user.findUniqueOrThrow({ where: { id: person.id }, select: { language: true } });
      return { server, now, to: person.email, language: [input.language, own.language].find(isLanguage) ?? "en" };
    },
  }),
  async ({ server, now, to, language }) => {
    const notice = { kind: "test", path: "/admin/mail", project: null, heist: null } as const;
    const letter = { id: randomUUID(), at: now, notice, language, origin: originOfLinks() };
    return testResult(await mailThrough(server, to, letter));
  },
);
