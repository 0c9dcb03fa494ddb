// The only module under `lib` and `app` that reads `process.env`. Getters, because the launcher sets some of these late.

const read = (name: string): string | null => process.env[name]?.trim() || null;

function required(name: string): string {
  const value = read(name);
  if (value === null) throw new Error(`${name} is not set. Start Sekisho with "npm start" or "sekisho serve".`);
  return value;
}

export const env = {
  get databaseUrl() {
    return required("DATABASE_URL");
  },
  /** Signs session cookies. The launcher makes one in the data folder unless it is given. */
  get secret() {
    return required("SEKISHO_SECRET");
  },
  /** The address for links, with no slash at its end. Null means that links use the address of the request. */
  get publicUrl() {
    return read("SEKISHO_PUBLIC_URL")?.replace(/\/+$/, "") ?? null;
  },
  /** `provider:model`. Null leaves the seats to the built-in checklist. */
  get model() {
    return read("SEKISHO_MODEL");
  },
  get modelBaseUrl() {
    return read("SEKISHO_MODEL_BASE_URL");
  },
  get logLevel() {
    return read("SEKISHO_LOG_LEVEL") ?? "warn";
  },
  /** A provider's own variable, such as `ANTHROPIC_API_KEY`. */
  provider: read,
};
