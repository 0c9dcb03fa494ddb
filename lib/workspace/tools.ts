import { z } from "zod";
import { snapshotPath } from "@/lib/domain/repositories/snapshot";
import type { FileFault } from "./read-file";
import type { Reader } from "./reader";
import type { Entry } from "./tree";

export interface SnapshotTool {
  description: string;
  input: z.ZodObject;
  /** Checks the input itself, and answers a bad one in words that the agent can act on. */
  run(reader: Reader, input: unknown): Promise<string>;
}

export const MOST_REPLY_CHARACTERS = 16_000;
const MOST_LINE_CHARACTERS = 2000;

function tool<S extends z.ZodObject>(
  description: string,
  input: S,
  run: (reader: Reader, input: z.output<S>) => Promise<string>,
): SnapshotTool {
  return {
    description,
    input,
    async run(reader, raw) {
      const parsed = input.safeParse(raw);
      if (!parsed.success) return `The input was refused.\n${z.prettifyError(parsed.error)}`;
      return (await run(reader, parsed.data)).toWellFormed();
    },
  };
}

export const FAULTS: Record<Exclude<FileFault, "missing">, string> = {
  folder: "is a folder. Use list_files",
  link: "is a symbolic link. Links are not followed",
  submodule: "is a submodule. Its files are not in the snapshot",
  secret: "is withheld, because it looks as if it holds secrets",
  "too-large": "is over 1 MB, which is too large to read",
  binary: "is not text",
  encoding: "is in an encoding that could not be identified as UTF-8, UTF-16 or Shift_JIS",
};

const missing = ({ snapshot }: Reader, what: string, path: string) =>
  `The snapshot has no ${what} ${JSON.stringify(path)}. A path begins with a repository's name: ${snapshot.map(({ name }) => name).join(", ")}.`;

/** As many whole lines as fit in a reply. */
function fitting(lines: string[]): string[] {
  let room = MOST_REPLY_CHARACTERS;
  const shown: string[] = [];
  for (const whole of lines) {
    const line = whole.length > MOST_LINE_CHARACTERS ? `${whole.slice(0, MOST_LINE_CHARACTERS)} [line cut]` : whole;
    room -= line.length + 1;
    if (room < 0) break;
    shown.push(line);
  }
  return shown;
}

/** One page of numbered things, which ends by saying how to get the next. */
function page(lines: string[], from: number, things: string): string {
  if (from > lines.length) return `There are only ${lines.length} ${things}.`;
  const shown = fitting(lines.slice(from - 1));
  const last = from + shown.length - 1;
  const cut = `[Cut: these are ${things} ${from} to ${last} of ${lines.length}. Ask again with from = ${last + 1}.]`;
  return [...shown, ...(last < lines.length ? [cut] : [])].join("\n");
}

function entryLine(folder: string, { name, kind, size }: Entry): string {
  const path = folder === "" ? name : `${folder}/${name}`;
  if (kind === "folder") return `${path}/ (${size} ${size === 1 ? "file" : "files"})`;
  return `${path} (${kind === "file" ? `${size} bytes` : kind})`;
}

// Null stands for "none", because some providers accept only strict schemas. A field that is left out is null too.
export const Path = z.string().max(1000);
const From = z.int().min(1).nullable().default(null);

/** All that an agent can do with a repository. None of it writes, runs anything or reaches the network. */
export const SNAPSHOT_TOOLS = {
  list_files: tool(
    "Lists one folder of the project's repositories.",
    z.object({
      path: Path.nullable().default(null).describe("A folder, as repository-name/path. Null lists the repositories."),
      from: From.describe("The entry to start at, after a reply that was cut. Otherwise null."),
    }),
    async (reader, { path, from }) => {
      const listed = await reader.list(path ?? "");
      if (!listed) return missing(reader, "folder", path ?? "");
      const lines = listed.entries.map((entry) => entryLine(snapshotPath(path ?? "") ?? "", entry));
      const warning = listed.cut ? "\n[Cut: the repository has too many files for all to be listed.]" : "";
      return page(lines, from ?? 1, "entries") + warning;
    },
  ),

  read_file: tool(
    "Reads a text file. A long one comes in parts.",
    z.object({
      path: Path.describe("The file, as repository-name/path."),
      from: From.describe("The line to start at. Null starts at the first."),
    }),
    async (reader, { path, from }) => {
      const read = await reader.read(path);
      if ("fault" in read) {
        return read.fault === "missing" ? missing(reader, "file", path) : `${path} ${FAULTS[read.fault]}.`;
      }
      // No line numbers, so that what is copied from here is a true quotation.
      return read.text === ""
        ? `${path} is empty.`
        : page(read.text.replace(/\n$/, "").split("\n"), from ?? 1, "lines");
    },
  ),

  search_files: tool(
    "Finds the lines that hold some words, ignoring case. Gives path:line: text.",
    z.object({
      query: z
        .string()
        .min(1)
        .max(200)
        .refine((query) => !/[\0\r\n]/.test(query), "Give one line of text")
        .describe("Literal text on one line. Not a pattern."),
      path: Path.nullable().default(null).describe("A folder or file to search in. Null searches everything."),
    }),
    async (reader, { query, path }) => {
      const found = await reader.search(query, path ?? "");
      if (!found) return missing(reader, "path", path ?? "");
      const shown = fitting(found.matches.map((match) => `${match.path}:${match.line}: ${match.text}`));
      const cut = found.cut || shown.length < found.matches.length;
      const warning = cut ? ["[Cut: more may match. Search for more words, or in a narrower path.]"] : [];
      return [...shown, ...warning].join("\n") || "Nothing matches.";
    },
  ),
};

export type SnapshotToolName = keyof typeof SNAPSHOT_TOOLS;
