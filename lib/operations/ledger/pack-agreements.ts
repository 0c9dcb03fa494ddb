import { loadVersions } from "@/lib/db/contracts";
import type { Pack } from "@/lib/domain/ledger/pack";
import { AUTHORS } from "../runs/authors";
import type { PackScope } from "./pack-scope";
import { isUnasked, wordQuestion } from "./word-entries";

/** Every version of an answer, since a later one does not undo what was done on the strength of an earlier. */
export async function packAnswers({ tx, projectId, heistId, during, language }: PackScope): Promise<Pack["answers"]> {
  const rows = await tx.answer.findMany({
    where: { at: during, question: { audience: "don", heistId, heist: { projectId } } },
    include: { question: { include: { heist: { select: { slug: true } } } } },
    orderBy: [{ at: "asc" }, { version: "asc" }],
  });
  return rows
    .filter(({ question }) => !isUnasked(question))
    .map(({ question, optionId, text, unknown, version, byName, at }) => ({
      heist: question.heist.slug,
      ...wordQuestion(question, optionId, language),
      ...{ text, unknown, version, byName, at },
    }));
}

/** For each heist that did anything in the period: the version in force when it began, and those signed in it. */
export async function packContracts({ tx, projectId, heistId, during }: PackScope): Promise<Pack["contracts"]> {
  const active = await tx.ledgerEntry.groupBy({ by: "heistId", where: { projectId, at: during } });
  const heists = await tx.heist.findMany({
    where: { id: { in: heistId ? [heistId] : active.flatMap((entry) => entry.heistId ?? []) } },
    select: {
      id: true,
      slug: true,
      title: true,
      grillings: { select: { runs: AUTHORS }, orderBy: { number: "desc" }, take: 1 },
    },
    orderBy: { createdAt: "asc" },
  });
  const contracts: Pack["contracts"] = [];
  for (const { id, grillings, ...heist } of heists) {
    const authors = grillings.flatMap(({ runs }) => runs) as Pack["contracts"][number]["authors"];
    const signed = (await loadVersions(tx, id)).filter(({ signedAt }) => signedAt && signedAt <= during.lte);
    const inForce = signed.findLastIndex(({ signedAt }) => signedAt && signedAt < during.gte);
    contracts.push(...signed.slice(Math.max(inForce, 0)).map((contract) => ({ heist, contract, authors })));
  }
  return contracts;
}
