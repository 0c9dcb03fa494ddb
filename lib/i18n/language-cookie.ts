export const LANGUAGE_COOKIE = "sekisho-language";
