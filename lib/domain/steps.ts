/** Long pure work. It yields wherever a server may pause it to answer other requests. */
export type Steps<Value> = Generator<void, Value>;

/** Does the work with no pause. */
export function atOnce<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

const ITEMS_PER_STEP = 100;

export function* mapInSteps<From, To>(items: readonly From[], make: (item: From, index: number) => To): Steps<To[]> {
  const made: To[] = [];
  for (const item of items) if (made.push(make(item, made.length)) % ITEMS_PER_STEP === 0) yield;
  return made;
}
