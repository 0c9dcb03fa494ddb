import { getTranslations } from "next-intl/server";
import type { Translator } from "@/lib/i18n/translator";

/** A page's `generateMetadata`, for a title that comes from the catalogue. */
export const titled = (title: (t: Translator) => string) => async () => ({ title: title(await getTranslations()) });
