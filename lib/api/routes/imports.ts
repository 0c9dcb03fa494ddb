import { zipSync } from "fflate";
import { exportHeist } from "@/lib/operations/imports/export-heist";
import { discardOffer, importRecords, offerImport, previewImport } from "@/lib/operations/imports/import-records";
import { listImports, readImport, readImportedFile } from "@/lib/operations/imports/read-imports";
import { download } from "../download";
import type { Route } from "../route";

const P = "/projects/{project}";

export const IMPORT_ROUTES: Route[] = [
  {
    id: "previewImport",
    summary: "See what importing Hora Kit and Gangsta records would do",
    method: "POST",
    path: `${P}/import-previews`,
    operation: previewImport,
  },
  {
    id: "importRecords",
    summary: "Import Hora Kit and Gangsta records",
    method: "POST",
    path: `${P}/imports`,
    operation: importRecords,
    status: 201,
  },
  {
    id: "listImports",
    summary: "List the last 100 imports, and the files that wait for an owner",
    method: "GET",
    path: `${P}/imports`,
    operation: listImports,
  },
  {
    id: "readImport",
    summary: "Read an import's report",
    method: "GET",
    path: `${P}/imports/{importId}`,
    operation: readImport,
  },
  {
    id: "readImportedFile",
    summary: "Read a file as it was imported",
    method: "GET",
    path: `${P}/imports/{importId}/file`,
    operation: readImportedFile,
  },
  {
    id: "offerImport",
    summary: "Leave files for an owner to import",
    method: "POST",
    path: `${P}/import-offers`,
    operation: offerImport,
    status: 201,
  },
  {
    id: "discardOffer",
    summary: "Discard files that were left for an owner",
    method: "DELETE",
    path: `${P}/import-offers/{offer}`,
    operation: discardOffer,
  },
  {
    id: "exportHeist",
    summary: "Export a heist as Hora Kit and Gangsta records",
    method: "GET",
    path: `${P}/heists/{heist}/export`,
    operation: exportHeist,
  },
  {
    id: "downloadHeist",
    summary: "Download the same records as a ZIP archive",
    method: "GET",
    path: `${P}/heists/{heist}/export.zip`,
    ...download(exportHeist, "application/zip", ({ heist, files }) => ({
      fileName: `${heist}-records.zip`,
      content: zipSync(Object.fromEntries(files.map(({ path, text }) => [path, Buffer.from(text)]))),
    })),
  },
];
