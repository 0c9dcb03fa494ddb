import { z } from "zod";
import { CONFIRMED_BY } from "@/lib/domain/gates/moves";
import { ClientError } from "./client-error";
import { call } from "./http";
import { print, printJson } from "./output";
import { type FeatureFlags, featureOf, type Subject } from "./subject";

const Feature = z.object({
  gates: z.array(z.object({ number: z.number(), state: z.string(), submissionId: z.string().nullable() })),
});
const Submitted = z.object({ submissions: z.array(z.object({ gate: z.number() })) });

/** The first gate that is neither cleared nor handed in. Whether it may be submitted is for the server to say. */
async function nextGate({ path, name, missing }: Subject): Promise<number> {
  const { gates } = await call(path, Feature, { missing });
  // A gate that a person confirms has no submission of its own, though later ones may.
  const last = gates.findLast(({ submissionId }) => submissionId)?.number ?? 0;
  const next = gates.find(
    ({ number, state, submissionId }) =>
      state === "returned" ||
      !(state === "passed" || state === "not-applicable" || submissionId || (number in CONFIRMED_BY && number < last)),
  );
  if (next && next.number !== 18 && !Object.hasOwn(CONFIRMED_BY, next.number)) return next.number;
  const why = !next || next.number === 18 ? "" : `: a person confirms gate ${next.number} first`;
  const advice = 'See "sekisho status" for what is next, or give --gate.';
  throw new ClientError("nothing-to-submit", `${name} has no gate to submit now${why}. ${advice}`);
}

export async function submit(flags: FeatureFlags & { gate?: number; through?: number; note?: string }) {
  const feature = await featureOf(flags);
  const { path, name, missing } = feature;
  const { gate = await nextGate(feature), through, note } = flags;
  const reply = await call(`${path}/gates/${gate}/submission`, Submitted, { body: { through, note }, missing });
  const gates = reply.submissions.map((one) => one.gate);
  if (flags.json) printJson(reply);
  else print(`Submitted ${gates.length === 1 ? "gate" : "gates"} ${gates.join(", ")} of ${name} for checking.`);
  return 0;
}
