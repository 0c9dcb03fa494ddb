import { z } from "zod";
import { WHOLE_PROJECT_TIMEOUT } from "@/lib/db/transact";
import { verifyChain } from "@/lib/db/verify-chain";
import { optional } from "@/lib/domain/findings/finding-input";
import { refusing, Slug } from "@/lib/domain/input";
import { LANGUAGES } from "@/lib/domain/language";
import { PACK_FORMAT, type Pack } from "@/lib/domain/ledger/pack";
import { refuse } from "@/lib/domain/refusal";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { signatureOf } from "@/lib/domain/signature";
import { dayIn, endOfDay, startOfDay } from "@/lib/domain/tolerance/expiry";
import { writeReport } from "@/lib/formats/pack/report";
import { signPack } from "@/lib/formats/pack/signed-file";
import { signingKey } from "@/lib/signing-key";
import { query } from "../operation";
import { packAnswers, packContracts } from "./pack-agreements";
import { packEntries } from "./pack-entries";
import { packFindings, packTolerances } from "./pack-findings";
import type { PackScope } from "./pack-scope";
import { packVerdicts } from "./pack-verdicts";

/** Unlike `maskedJson`, it keeps dates as they are. */
function masked<T>(value: T): T {
  if (typeof value === "string") return maskSecrets(value) as T;
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map(masked) as T;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, masked(part)])) as T;
}

const Day = optional(z.iso.date().superRefine(refusing((day) => (day < "1970" ? ["not-a-date"] : null))));

/** A signed report on a heist or a project, between two days of the project's time zone. All of it is of one moment. */
export const exportPack = query({
  within: "project",
  allow: "read",
  input: z.object({ project: Slug, heist: optional(Slug), from: Day, to: Day, language: optional(z.enum(LANGUAGES)) }),
  timeout: WHOLE_PROJECT_TIMEOUT,
  async run({ tx, now, actor, project }, { from, ...input }) {
    const { id: projectId, slug, name, timeZone } = project;
    const today = dayIn(timeZone, now);
    const to = input.to && input.to < today ? input.to : today;
    if (from && from > to) refuse("dates-reversed", { field: "from", from, to });
    const during = {
      gte: from ? startOfDay(timeZone, from) : new Date(0),
      lte: to === today ? now : new Date(endOfDay(timeZone, to).getTime() - 1),
    };
    const heist = input.heist
      ? ((await tx.heist.findFirst({
          where: { projectId, slug: input.heist },
          select: { id: true, slug: true, title: true },
        })) ?? refuse("not-found"))
      : null;
    const language = input.language ?? project.language;
    const scope: PackScope = { tx, projectId, heistId: heist?.id, during, language };
    const key = signingKey();
    const pack: Pack = masked({
      format: PACK_FORMAT,
      ...{ language, project: { id: projectId, slug, name, timeZone }, heist, period: { from, to } },
      ...{ madeAt: now, madeBy: signatureOf(actor), fingerprint: key.fingerprint },
      verification: await verifyChain(tx, projectId),
      ...(await packTolerances(scope)),
      findings: await packFindings(scope),
      ...(await packVerdicts(scope)),
      answers: await packAnswers(scope),
      contracts: await packContracts(scope),
      ...(await packEntries(scope)),
    });
    const fileName = `${[slug, heist?.slug, "evidence", from, to].filter(Boolean).join("-")}.html`;
    return { fileName, html: signPack(writeReport(pack), key) };
  },
});
