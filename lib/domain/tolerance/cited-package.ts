export type CitedPackage = { name: string; version: string };

const NAME = String.raw`(@?\w[\w./:-]{0,200})`;
const VERSION = String.raw`v?(\d(?:[\w.+~:-]{0,60}\w)?)`;

/** `Package: a` above `Installed Version: 1`, `package: a, version 1`, and `a@1.2`. */
const WORDINGS = [
  new RegExp(String.raw`\bpackage:? +${NAME}[,\s]+(?:installed |at )?version:? +${VERSION}`, "i"),
  new RegExp(String.raw`(?:^|[\s'"\x60(])${NAME}@(?=v?\d+\.\d)${VERSION}`),
];

/** The package that a finding is about, where its words name one with its version. */
export function citedPackage(words: string): CitedPackage | null {
  const start = words.slice(0, 2000);
  const [, name, version] = WORDINGS.map((wording) => wording.exec(start)).find(Boolean) ?? [];
  return name && version ? { name, version } : null;
}

const alone = (word: string, around: string) =>
  new RegExp(`(?<![${around}])${word.replace(/\W/g, "\\$&")}(?![${around}])`, "i");

/** Whether a manifest or a lock file holds the version: on the line that names the package, or just below it. */
export function holdsPackage(lines: readonly string[], { name, version }: CitedPackage): boolean {
  // Maven's `group:artifact` stands on two lines.
  const named = alone(name.split(":").at(-1) ?? name, String.raw`\w.-`);
  const numbered = alone(version, String.raw`\d.`);
  return lines.some((line, index) => {
    if (!named.test(line)) return false;
    return (
      numbered.test(line) ||
      lines.slice(index + 1, index + 3).some((below) => /^\W*version\b/i.test(below) && numbered.test(below))
    );
  });
}
