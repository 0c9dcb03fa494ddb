import * as fc from "fast-check";
import { countQuestions } from "@/lib/domain/questions/count-questions";
import { type Refusal, refusalIn } from "@/lib/domain/refusal";
import { maskSecrets } from "@/lib/domain/scans/mask-secrets";
import { readConstitution } from "@/lib/formats/constitution";
import { detectKind } from "@/lib/formats/detect-kind";
import { readDossier } from "@/lib/formats/dossier";
import { readContractFile } from "@/lib/formats/gangsta/read-contract";
import { readHoraAcceptance } from "@/lib/formats/hora/read-acceptance";
import { readHoraFeature, readHoraPlan } from "@/lib/formats/hora/read-feature";
import { readHoraQuestions } from "@/lib/formats/hora/read-questions";
import { readJunit } from "@/lib/formats/junit";
import { readSarif } from "@/lib/formats/sarif/read-sarif";
import { sarifShapes } from "./sarif-shapes";
import { type Shape, tokenShapes } from "./shapes";
import {
  ACCEPTANCE_OPENINGS,
  CONTRACT_OPENINGS,
  DOSSIER_OPENINGS,
  FEATURE_OPENINGS,
  HORA,
  JUNIT_PLACES,
  MARKDOWN,
  PROSE,
  SECRETS,
} from "./tokens";

export interface Reader {
  name: string;
  read(text: string): unknown;
  shapes: fc.Arbitrary<Shape>;
}

const documents = tokenShapes(MARKDOWN, DOSSIER_OPENINGS);

export const READERS: Reader[] = [
  { name: "dossier", read: readDossier, shapes: documents },
  { name: "constitution", read: readConstitution, shapes: documents },
  { name: "kind", read: detectKind, shapes: documents },
  { name: "question", read: countQuestions, shapes: tokenShapes(PROSE) },
  { name: "secret", read: maskSecrets, shapes: tokenShapes(SECRETS) },
  { name: "sarif", read: readSarif, shapes: sarifShapes },
  {
    name: "junit",
    read: readJunit,
    shapes: fc.oneof(...JUNIT_PLACES.map(([opening, tokens, closing]) => tokenShapes(tokens, [opening], closing))),
  },
  { name: "contract", read: readContractFile, shapes: tokenShapes(HORA, CONTRACT_OPENINGS) },
  { name: "horaFeature", read: readHoraFeature, shapes: tokenShapes(HORA, FEATURE_OPENINGS) },
  { name: "horaPlan", read: readHoraPlan, shapes: tokenShapes(HORA, FEATURE_OPENINGS) },
  { name: "horaAcceptance", read: readHoraAcceptance, shapes: tokenShapes(HORA, ACCEPTANCE_OPENINGS) },
  {
    name: "horaQuestions",
    read: readHoraQuestions,
    shapes: tokenShapes(HORA, ["## Q1. ", "## Q1 · spec · blocking: no\n"]),
  },
];

/** A value or a refusal. Anything else that the reader throws is thrown on. */
export function tryReading({ read }: Reader, text: string): { value: unknown } | { refusal: Refusal } {
  try {
    return { value: read(text) };
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal) return { refusal };
    throw error;
  }
}
