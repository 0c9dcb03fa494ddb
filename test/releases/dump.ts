import { readdirSync } from "node:fs";
import { join } from "node:path";

const FOLDER = import.meta.dirname;

// Every dump is made with these, so they never change.
export const SECRET = "a secret for the release dumps, and for nothing else";
export const LOGIN = { email: "keeper@example.test", password: "関所の合言葉 for the dumps" };
export const MODEL_KEY = "not-a-real-key-of-the-dumps";

/** A release's backup, and what that release knew and replied about it. */
export const filesOf = (release: string) => ({
  backup: join(FOLDER, `${release}.tar.gz`),
  facts: join(FOLDER, `${release}.json`),
});

export const releases = () => readdirSync(FOLDER).flatMap((name) => /^(.*)\.tar\.gz$/.exec(name)?.[1] ?? []);
