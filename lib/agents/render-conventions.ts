import type { BriefedConvention } from "@/lib/domain/conventions/convention";
import { fence } from "@/lib/models/fence";

const FORMS = {
  digest: "condensed, with every rule kept",
  whole: "whole",
  unread: "listed, but it could not be read",
};

/** The part of a brief that the implementer and the verifier share. Empty for a project that lists no documents. */
export function renderConventions(conventions: BriefedConvention[]): string[] {
  const documents = conventions.map(({ title, form, text }) =>
    fence("convention", `${title} (${FORMS[form]})\n\n${text}`.trim()),
  );
  return documents.length > 0 ? ["# The project's conventions", ...documents] : [];
}
