import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { create, extract } from "tar";
import { codeOf, LaunchError } from "@/bin/system/launch-error.mjs";
import { FORMAT, Manifest } from "./manifest";

const MANIFEST = "manifest.json";
const SUMS = "SHA256SUMS";

/** A private folder inside `parent`, which is gone afterwards. */
export async function withStaging<T>(parent: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(parent, ".sekisho-staging-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Every other file's hash, as `sha256sum` writes them. */
async function sumsOf(folder: string): Promise<string> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  let sums = "";
  for (const path of paths.filter((one) => one !== SUMS).sort()) {
    const hash = createHash("sha256");
    await pipeline(createReadStream(join(folder, path)), hash);
    sums += `${hash.digest("hex")}  ${path}\n`;
  }
  return sums;
}

/** Packs the folder's contents. The file appears whole or not at all, and only its owner can read it. */
export async function writeArchive(folder: string, manifest: Manifest, file: string): Promise<void> {
  await writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 2));
  await writeFile(join(folder, SUMS), await sumsOf(folder));
  const packed = create({ cwd: folder, portable: true, strict: true }, await readdir(folder));
  const draft = join(folder, "draft");
  await pipeline(packed, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
  await rename(draft, file);
}

/** Unpacks a backup into the folder, and refuses one that is not exactly as it was written. */
export async function readArchive(file: string, folder: string): Promise<Manifest> {
  const damaged = (why: string) =>
    new LaunchError(`${file} is damaged, or is not a Sekisho backup (${why}). Nothing was restored.`);
  await mkdir(folder, { recursive: true });
  try {
    // The stream's own checksum is at its very end, so the whole of it is read before anything is unpacked.
    await pipeline(createReadStream(file), createGunzip(), createHash("sha256"));
    const filter = (_path: string, entry: object) =>
      "type" in entry && (entry.type === "File" || entry.type === "Directory");
    await extract({ file, cwd: folder, strict: true, preserveOwner: false, filter, maxDecompressionRatio: Infinity });
  } catch (error) {
    throw error instanceof Error && /^(Z|TAR)_/.test(codeOf(error) ?? "") ? damaged(error.message) : error;
  }
  const read = (name: string) =>
    readFile(join(folder, name), "utf8").catch(() => Promise.reject(damaged(`it has no ${name}`)));
  if ((await read(SUMS)) !== (await sumsOf(folder))) throw damaged("its files do not match their checksums");
  const manifest = Manifest.safeParse(
    await read(MANIFEST)
      .then(JSON.parse)
      .catch(() => null),
  );
  if (!manifest.success) throw damaged(`its manifest is not in the format ${FORMAT}`);
  return manifest.data;
}
