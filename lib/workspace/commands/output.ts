import { stripVTControlCharacters } from "node:util";
import type { Mask } from "@/lib/domain/commands/mask";

export const KEPT_CHARACTERS = { first: 64_000, last: 32_000 };

const OPEN_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY(?![\s\S]*-----END )/;

/** Keeps the beginning and the end of a command's output. Only whole lines are passed on, so no secret is split. */
export function captureOutput(mask: Mask, onOutput?: (text: string) => void) {
  const clean = (text: string) => mask(stripVTControlCharacters(text).replace(/\r\n?/g, "\n"));
  let room = KEPT_CHARACTERS.first;
  let told = "";
  let waiting = "";
  let cut = false;
  // The first word after a cut may be the end of a secret.
  const rest = () => clean(cut ? `[…]\n${waiting.replace(/^(?:.*\n(?=.)|\S*)/, "")}` : waiting);

  function tell(text: string) {
    told += text;
    if (text) onOutput?.(text);
  }

  return {
    add(text: string) {
      waiting += text;
      const lines = waiting.slice(0, waiting.lastIndexOf("\n", room - 1) + 1);
      if (room > 0 && !cut && !OPEN_KEY.test(lines)) {
        tell(clean(lines));
        room -= lines.length;
        waiting = waiting.slice(lines.length);
      }
      if (waiting.length > KEPT_CHARACTERS.last + room) {
        waiting = waiting.slice(-KEPT_CHARACTERS.last);
        cut = true;
      }
    },
    soFar: () => ({ output: told + rest(), cut }),
    /** Passes on what was held back. */
    finish() {
      const text = rest();
      if (text) onOutput?.(text.endsWith("\n") ? text : `${text}\n`);
    },
  };
}
