import type { z } from "zod";
import type { Tx } from "@/lib/db/client";
import type { LedgerEvent } from "@/lib/db/ledger";
import { type Delivery, snapshot, transact, type Writing } from "@/lib/db/transact";
import type { ActorWith, Permission, Person } from "@/lib/domain/access";
import { parseInput } from "@/lib/domain/input";
import { type Result, resultOf } from "@/lib/domain/refusal";
import { signatureOf } from "@/lib/domain/signature";
import { authorize, authorizeAccount, type Caller, checkAddress, type Locator, type ProjectFacts } from "./authorize";
import { limitModelRuns } from "./limit-model-calls";

/** One use case. Server actions and REST are adapters over it. Access is checked before the input is. */
export interface Operation<Input, Value> {
  (caller: Caller, input: Input, delivery?: Delivery): Promise<Result<Value>>;
  input: z.ZodType;
  allow: Permission | "person" | "admin";
  /** The access check alone, and whether the heist or the feature that is named is there. */
  admits(caller: Caller, input: unknown): Promise<Result<unknown>>;
}

export interface Reading<P extends Permission = "read"> {
  tx: Tx;
  now: Date;
  actor: ActorWith<P>;
  project: ProjectFacts;
}

export interface Context<P extends Permission = "read"> extends Reading<P>, Writing {
  /** Adds to this project's ledger in the caller's name. */
  record(event: LedgerEvent): void;
}

/** The context of any operation that writes, whichever permission let it in. */
export type Acting = Pick<Context, keyof Context>;

interface Spec<S extends z.ZodType, Who, Inside, Prepared, Value> {
  input: S;
  /** Slow work, such as parsing or hashing. It runs before the transaction, once access and input are checked. */
  prepare?: (input: z.output<S>, who: Who) => Prepared | Promise<Prepared>;
  /** Milliseconds, for a write that may need longer than usual. */
  timeout?: number;
  run(context: Inside, input: z.output<S>, prepared: Prepared): Promise<Value>;
}

type Admitted = Person | { project: ProjectFacts };
type Check<Who> = (tx: Tx, caller: Caller, input: unknown) => Promise<Who>;

function define<S extends z.ZodType, Who extends Admitted, Value>(
  { input, allow }: Pick<Operation<never, never>, "allow"> & { input: S },
  check: Check<Who>,
  call: (caller: Caller, raw: unknown, delivery?: Delivery) => Promise<Value>,
): Operation<z.input<S>, Value> {
  async function admit(tx: Tx, caller: Caller, raw: unknown) {
    const who = await check(tx, caller, raw);
    if ("project" in who) await checkAddress(tx, who.project.id, raw);
    return who;
  }
  return Object.assign((...words: Parameters<typeof call>) => resultOf(() => call(...words)), {
    input,
    allow,
    admits: (caller: Caller, raw: unknown) => resultOf(() => snapshot((tx) => admit(tx, caller, raw))),
  });
}

function writer<S extends z.ZodType, Who extends Admitted, Inside, Prepared, Value>(
  spec: Spec<S, Who, Inside, Prepared, Value> & Pick<Operation<never, never>, "allow">,
  check: Check<Who>,
  enter: (writing: Writing, who: Who) => Inside,
) {
  return define(spec, check, async (caller, raw, delivery) => {
    const early = spec.prepare && (await snapshot((tx) => check(tx, caller, raw)));
    const prepared = early && (await spec.prepare?.(parseInput(spec.input, raw), early));
    return transact(
      async (writing) => {
        const who = await check(writing.tx, caller, raw);
        const input = parseInput(spec.input, raw);
        await delivery?.opening?.(writing);
        const value = await spec.run(enter(writing, who), input, prepared as Prepared);
        await delivery?.closing?.(writing, value);
        return value;
      },
      delivery,
      spec.timeout,
    );
  });
}

type InProject<P extends Permission> = Pick<Reading<P>, "actor" | "project">;

/** A change to one project, in one transaction. */
export function operation<S extends z.ZodType, P extends Permission, Value, Prepared = undefined>(
  spec: { within: Locator; allow: P } & Spec<S, InProject<P>, Context<P>, Prepared, Value>,
) {
  const run: typeof spec.run = async (context, input, prepared) => {
    const runIds: string[] = [];
    const value = await spec.run({ ...context, startRun: (id) => runIds.push(id) }, input, prepared);
    await limitModelRuns(context, context.actor, context.project.id, runIds);
    for (const id of runIds) context.startRun(id);
    return value;
  };
  return writer(
    { ...spec, run },
    (tx, caller, raw) => authorize(tx, caller, spec, raw),
    (writing, who) => ({
      ...writing,
      ...who,
      record: (event: LedgerEvent) =>
        writing.append({ ...event, projectId: who.project.id, by: signatureOf(who.actor) }),
    }),
  );
}

/** A read of one project, from one moment. */
export function query<S extends z.ZodType, P extends Permission, Value>(spec: {
  within: Locator;
  allow: P;
  input: S;
  /** Milliseconds, for a read that may need longer than usual. */
  timeout?: number;
  run(context: Reading<P>, input: z.output<S>): Promise<Value>;
}) {
  const check: Check<InProject<P>> = (tx, caller, raw) => authorize(tx, caller, spec, raw);
  return define(spec, check, (caller, raw) =>
    snapshot(async (tx) => {
      const who = await check(tx, caller, raw);
      return spec.run({ tx, now: new Date(), ...who }, parseInput(spec.input, raw));
    }, spec.timeout),
  );
}

/** A change that belongs to no one project, made by a signed-in person. */
export function accountOperation<S extends z.ZodType, Value, Prepared = undefined>(
  spec: { allow: "person" | "admin" } & Spec<S, Person, Writing & { person: Person }, Prepared, Value>,
) {
  return writer(
    spec,
    (tx, caller) => authorizeAccount(tx, caller, spec.allow),
    (writing, person) => ({ ...writing, person }),
  );
}

/** A read across a signed-in person's projects. */
export function accountQuery<S extends z.ZodType, Value>(spec: {
  allow: "person" | "admin";
  input: S;
  run(context: { tx: Tx; now: Date; person: Person }, input: z.output<S>): Promise<Value>;
}) {
  const check: Check<Person> = (tx, caller) => authorizeAccount(tx, caller, spec.allow);
  return define(spec, check, (caller, raw) =>
    snapshot(async (tx) => {
      const person = await check(tx, caller, raw);
      return spec.run({ tx, now: new Date(), person }, parseInput(spec.input, raw));
    }),
  );
}
