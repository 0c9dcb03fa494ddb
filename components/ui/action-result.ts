/** `message` is already in the person's language; `field` is the name of the form field at fault. */
export type ActionError = { ok: false; code: string; message: string; field?: string };

export type ActionResult<T = unknown> = { ok: true; value: T } | ActionError;

export type Action<Input, T = unknown> = (input: Input) => Promise<ActionResult<T>>;
