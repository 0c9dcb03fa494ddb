import { z } from "zod";
import { EDIT_LIMITS, type EditFault, type Editor } from "./editor";
import { FAULTS, Path } from "./tools";

const WHY: Record<EditFault, string> = {
  ...FAULTS,
  outside: "is outside the checkout. A path is repository-name/path, with no .. and no slash in front",
  git: "belongs to git, which is out of reach",
  name: "has a backslash, a control character or a name that is too long",
  link: "is a symbolic link, or lies behind one. Links are neither followed nor changed",
  submodule: "is a submodule, or lies in one. Its files are not in the checkout",
  secret: "is withheld, because it holds secrets or would. Read secrets from the environment instead",
  missing: "does not exist",
  folder: "is a folder. Name one file",
  "not-utf8": "is not UTF-8 text, or would not be. Only that can be edited",
  "in-the-way": "cannot be made, because another file is in its way",
  exists: "cannot be moved onto a file that exists",
  "other-repository": "cannot be moved to another repository",
  "write-too-large": `would be over ${EDIT_LIMITS.fileBytes / 1024} KB`,
  "too-much": `would take this change past ${EDIT_LIMITS.files} files or ${EDIT_LIMITS.bytes / 1024 / 1024} MB`,
  "no-match": "does not hold that text. Read it again, and copy the text exactly",
  "several-matches": "holds that text more than once. Give more of what surrounds it",
};

function tool<S extends z.ZodObject<{ path: typeof Path }>>(
  description: string,
  input: S,
  edit: (editor: Editor, input: z.output<S>) => Promise<EditFault | null>,
) {
  return {
    description,
    input,
    /** Checks the input itself. `path` is set once the edit is made. */
    async run(editor: Editor, raw: unknown): Promise<{ text: string; path: string | null }> {
      const parsed = input.safeParse(raw);
      if (!parsed.success) return { text: `The input was refused.\n${z.prettifyError(parsed.error)}`, path: null };
      const { path } = parsed.data;
      const fault = await edit(editor, parsed.data);
      if (!fault) return { text: "Done.", path };
      const subject = "to" in parsed.data ? "The file or its new place" : JSON.stringify(path);
      return { text: `Nothing was changed. ${subject} ${WHY[fault]}.`, path: null };
    },
  };
}

const File = Path.describe("The file, as repository-name/path.");

/** What the implementer has beside the reading tools. None of it runs anything or reaches the network. */
export const EDIT_TOOLS = {
  write_file: tool(
    "Makes a text file, with its folders, or replaces all of one.",
    z.object({ path: File, text: z.string().describe("The whole content.") }),
    (editor, { path, text }) => editor.write(path, text),
  ),
  replace_in_file: tool(
    "Replaces one passage of a file. Prefer it to write_file for a file that exists.",
    z.object({
      path: File,
      old: z.string().min(1).describe("Text that the file holds exactly once, with its spaces and line breaks."),
      text: z.string().describe("What takes its place."),
    }),
    (editor, { path, old, text }) => editor.replace(path, old, text),
  ),
  delete_file: tool("Deletes one file.", z.object({ path: File }), (editor, { path }) => editor.remove(path)),
  rename_file: tool(
    "Moves one file within its repository.",
    z.object({ path: File, to: Path.describe("Its new path, which must be free.") }),
    (editor, { path, to }) => editor.move(path, to),
  ),
};
