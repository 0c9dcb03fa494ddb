import { z } from "zod";
import { line, refusing } from "../input";

export const LEAST_PASSWORD_CHARACTERS = 8;
const MOST_PASSWORD_CHARACTERS = 1000;

/** NFKC, so that the full-width letters of a Japanese keyboard give the same address. */
export const normalizeEmail = (text: string) => text.normalize("NFKC").trim().toLowerCase();

// The browser's rule, which allows a host with no dot, such as admin@localhost.
export const Email = line(254)
  .overwrite(normalizeEmail)
  .pipe(z.email({ pattern: z.regexes.html5Email }));

export const Name = line(100);

export const NewPassword = z.string().superRefine(
  refusing((password) => {
    const actual = [...password.normalize("NFKC")].length;
    if (actual < LEAST_PASSWORD_CHARACTERS) return ["too-short", { limit: LEAST_PASSWORD_CHARACTERS, actual }];
    return actual > MOST_PASSWORD_CHARACTERS ? ["too-long", { limit: MOST_PASSWORD_CHARACTERS, actual }] : null;
  }),
);

export const NewAccount = z.object({ name: Name, email: Email, password: NewPassword });
