import pg from "pg";

/** Prisma sends the queries for a row's relations all at once, and pg no longer wants to be the one that queues them. */
export class SerialClient extends pg.Client {
  #last: Promise<unknown> = Promise.resolve();

  // biome-ignore lint/suspicious/noExplicitAny: No other type satisfies each of pg's overloads.
  override query(...words: unknown[]): any {
    const send = () => Reflect.apply(super.query, this, words);
    // The pool's own calls take a callback, and have the connection to themselves.
    if (typeof words.at(-1) === "function") return send();
    const result = this.#last.then(send);
    this.#last = result.catch(() => {});
    return result;
  }
}
