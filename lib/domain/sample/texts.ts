import type { Language } from "../language";
import { en } from "./en";
import { ja } from "./ja";
import type { SampleText } from "./sample";

export const SAMPLE_TEXTS: Record<Language, SampleText> = { en, ja };
