import { readFile, writeFile } from "node:fs/promises";
import { LaunchError, say } from "@/bin/system/launch-error.mjs";
import { PACK_FORMAT, type Pack } from "@/lib/domain/ledger/pack";
import { openPack } from "@/lib/formats/pack/signed-file";
import { describeFailure } from "@/lib/i18n/describe-failure";
import { translator } from "@/lib/i18n/translator";
import { checkFile } from "./check-file";

const FAULTS = {
  unsigned: "it does not end with a signature, so it was changed or cut short, or is not an evidence pack",
  changed: "it was changed after it was signed",
};

/** Exit 0: unchanged and signed by the kept key. 1: not so. 2: no key to compare with. 3: genuine, of a broken ledger. */
export async function verifyPack(file: string, options: { fingerprint?: string; extract?: string }): Promise<number> {
  const kept = options.fingerprint?.replace(/[\s:]/g, "").toLowerCase();
  if (kept !== undefined && !/^[0-9a-f]{64}$/.test(kept)) {
    throw new LaunchError("A fingerprint is 64 characters, each 0-9 or a-f, as the History page shows it.");
  }
  checkFile(file);
  const opened = openPack(await readFile(file));
  if ("fault" in opened) throw new LaunchError(`${file} is NOT verified: ${FAULTS[opened.fault]}.`);
  if (kept === undefined) {
    say(`${file} fits its own signature, but anyone can sign a file. Give --fingerprint with the one that you kept.`);
    return 2;
  }
  if (opened.fingerprint !== kept) {
    throw new LaunchError(
      `${file} is NOT verified: it was signed by another key, with the fingerprint ${opened.fingerprint}.`,
    );
  }

  const pack: Pack = JSON.parse(opened.json);
  if (pack.format !== PACK_FORMAT)
    throw new LaunchError(`${file} is from a newer release of Sekisho: upgrade to read it.`);
  const {
    project,
    heist,
    period,
    madeAt,
    verification: { failure, entries, head },
  } = pack;
  if (options.extract) await writeFile(options.extract, `${JSON.stringify(pack, null, 2)}\n`, { flag: "wx" });
  console.log(`${file} is verified: signed by the key that you kept, and unchanged.`);
  console.log(
    `Project ${project.slug}${heist ? `, heist ${heist.slug}` : ""}, from ${period.from ?? "the beginning"} to ${period.to}. Made ${madeAt}.`,
  );
  if (failure) console.log(`Its ledger was NOT INTACT then. ${describeFailure(translator("en"), failure)}`);
  else console.log(`Its ledger was intact then: entry ${entries}, head ${head}`);
  return failure ? 3 : 0;
}
