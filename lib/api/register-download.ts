import type { EXPORT_FORMATS, RegisterExport } from "@/lib/domain/tolerance/register";
import { registerCsv } from "@/lib/formats/register-csv";
import { registerSarif } from "@/lib/formats/sarif/register-sarif";
import { exportRegister } from "@/lib/operations/register/export-register";
import { download } from "./download";

const asJson = (value: object) => JSON.stringify(value, null, 2);

const FORMATS = {
  csv: { type: "text/csv", write: registerCsv },
  json: { type: "application/json", write: asJson },
  sarif: { type: "application/sarif+json", write: (register: RegisterExport) => asJson(registerSarif(register)) },
};

export function registerDownload(format: (typeof EXPORT_FORMATS)[number]) {
  const { type, write } = FORMATS[format];
  return download(exportRegister, `${type}; charset=utf-8`, (register) => ({
    fileName: `${register.project.slug}-register-${register.asOf}.${format}`,
    content: write(register),
  }));
}
