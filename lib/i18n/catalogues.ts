import type { Language } from "@/lib/domain/language";
import { en } from "./messages/en";
import { ja } from "./messages/ja";

export type Catalogue = typeof en;

export const CATALOGUES: Record<Language, Catalogue> = { en, ja };

// next-intl re-exports this interface, so one declaration types the keys inside and outside React.
declare module "use-intl" {
  interface AppConfig {
    Locale: Language;
    Messages: Catalogue;
  }
}
