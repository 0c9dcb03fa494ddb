import { unwrap } from "@/lib/domain/refusal";
import type { EXPORT_FORMATS, RegisterExport } from "@/lib/domain/tolerance/register";
import { registerCsv } from "@/lib/formats/register-csv";
import { registerSarif } from "@/lib/formats/sarif/register-sarif";
import { exportRegister } from "@/lib/operations/register/export-register";
import { requestCaller } from "./request-caller";
import { respond } from "./respond";

const asJson = (value: object) => JSON.stringify(value, null, 2);

const FORMATS = {
  csv: { type: "text/csv", write: registerCsv },
  json: { type: "application/json", write: asJson },
  sarif: { type: "application/sarif+json", write: (register: RegisterExport) => asJson(registerSarif(register)) },
};

/** The handler of `GET P/register.{format}`. */
export const registerDownload =
  (format: (typeof EXPORT_FORMATS)[number]) =>
  (request: Request, { params }: { params: Promise<{ project: string }> }) =>
    respond(request, async () => {
      const input = { ...Object.fromEntries(new URL(request.url).searchParams), ...(await params) };
      const register = unwrap(await exportRegister(await requestCaller(request), input));
      const { type, write } = FORMATS[format];
      return new Response(write(register), {
        headers: {
          "content-type": `${type}; charset=utf-8`,
          "content-disposition": `attachment; filename="${register.project.slug}-register-${register.asOf}.${format}"`,
          "cache-control": "no-store",
        },
      });
    });
