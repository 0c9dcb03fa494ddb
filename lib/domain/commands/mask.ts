import { MASK, maskSecrets } from "../scans/mask-secrets";
import { type RunConfig, secretsOf } from "./config";

export type Mask = (text: string) => string;

/** How a value looks once a program has put it in an address, a form, JSON or a header. */
const spellings = (value: string) => [
  value,
  value.replace(/\s+/g, " "),
  encodeURIComponent(value),
  new URLSearchParams({ "": value }).toString().slice(1),
  JSON.stringify(value).slice(1, -1),
  btoa(String.fromCharCode(...new TextEncoder().encode(value))).replace(/=+$/, ""),
  // Output is masked a few lines at a time.
  ...value.split("\n").filter((part) => part.length >= 8),
];

/** Hides a project's passwords and secrets, and whatever else looks like one. The result is fit for Postgres. */
export function maskFor(config: RunConfig): Mask {
  const known = [...new Set([...secretsOf(config).values()].flatMap((value) => spellings(value.toWellFormed())))];
  known.sort((one, other) => other.length - one.length);
  return (text) =>
    maskSecrets(
      known.reduce((masked, value) => masked.replaceAll(value, MASK), text.replaceAll("\0", "")),
    ).toWellFormed();
}
