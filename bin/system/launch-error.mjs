/** A failure that the person at the terminal can mend. It is printed as its one sentence, with no stack trace. */
export class LaunchError extends Error {
  /** @override */
  name = "LaunchError";
}

/**
 * The system's code for a failure, such as `ENOENT`.
 * @param {unknown} error
 */
export function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : null;
}

/**
 * Progress goes to standard error, so that standard output holds only what a command prints.
 * @param {string} line
 */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

/**
 * Prints a failure: one sentence if it was foreseen or is the file system's, otherwise all that is known.
 * @param {unknown} error
 */
export function report(error) {
  if (error instanceof LaunchError) say(error.message);
  else if (error instanceof Error && "syscall" in error && "path" in error) {
    say(`Sekisho cannot use ${error.path}: ${error.message.split(",")[0]}.`);
  } else console.error(error);
}
