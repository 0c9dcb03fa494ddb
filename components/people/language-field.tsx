import { LANGUAGE_NAMES } from "@/components/shell/language-names";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { isLanguage, LANGUAGES, type Language } from "@/lib/domain/language";

export function LanguageField({ label, hint, value }: { label: string; hint?: string; value: Language }) {
  return (
    <Field name="language" label={label} hint={hint}>
      <Select defaultValue={value}>
        {LANGUAGES.map((language) => (
          <option key={language} value={language} lang={language}>
            {LANGUAGE_NAMES[language]}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function languageFrom(form: FormData): Language | undefined {
  const language = form.get("language");
  return isLanguage(language) ? language : undefined;
}
