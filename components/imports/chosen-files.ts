import { mayBeRecord, placeOfFolder, recordPath, type SentFile } from "@/lib/domain/imports/layout";
import { MOST_DOCUMENT_BYTES } from "@/lib/domain/input";

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Of a chosen folder's files, those in `.hora` and `docs/gangsta`. No other leaves the computer, even by name. */
export function chosenFiles(files: File[]): Promise<SentFile[]> {
  const within = (place: string | undefined) =>
    files.flatMap((file) => {
      const path = recordPath(file.webkitRelativePath.replace(/^[^/]*/, place ?? ""));
      return path ? [{ file, path }] : [];
    });
  const inRepository = within("");
  const found =
    inRepository.length > 0 ? inRepository : within(placeOfFolder(files[0]?.webkitRelativePath.split("/")[0] ?? ""));
  return Promise.all(
    found.map(async ({ file, path }) =>
      mayBeRecord(path) && file.size <= MOST_DOCUMENT_BYTES ? { path, content: await base64Of(file) } : { path },
    ),
  );
}
