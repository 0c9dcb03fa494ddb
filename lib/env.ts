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
  /** Where the web server listens. */
  get address() {
    return { host: read("HOST") ?? "127.0.0.1", port: Number(read("PORT") ?? 3000) };
  },
  /** `provider:model`. Null leaves the seats to the built-in checklist. */
  get model() {
    return read("SEKISHO_MODEL");
  },
  get modelBaseUrl() {
    return read("SEKISHO_MODEL_BASE_URL");
  },
  /** Where Sekisho keeps its own copies of repositories. The launcher puts it in the data folder. */
  get gitStore() {
    return required("SEKISHO_GIT_STORE");
  },
  /** All that git inherits: where programs are, and the network's proxy and certificates. */
  get forGit() {
    const inherited = /^(PATH|(https?|all|no)_proxy|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR))$/i;
    return Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name)));
  },
  /** How many model calls one person may start in a minute. */
  get modelStartsPerMinute() {
    return read("SEKISHO_MODEL_STARTS_PER_MINUTE");
  },
  /** Addresses and ranges, with commas between, whose X-Forwarded-For is believed. */
  get trustedProxies() {
    return read("SEKISHO_TRUSTED_PROXIES");
  },
  get oidc() {
    return {
      issuer: read("SEKISHO_OIDC_ISSUER"),
      clientId: read("SEKISHO_OIDC_CLIENT_ID"),
      clientSecret: read("SEKISHO_OIDC_CLIENT_SECRET"),
      name: read("SEKISHO_OIDC_NAME"),
    };
  },
  get development() {
    return process.env.NODE_ENV === "development";
  },
  /** All that a project's commands inherit: where programs and packages are. Never an address with a password in it. */
  get forCommands(): Record<string, string> {
    const inherited =
      /^(PATH|LANG|TZ|JAVA_HOME|GOROOT|GOPROXY|DOCKER_HOST|(https?|all|no)_proxy|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|REQUESTS_CA_BUNDLE|npm_config_registry|(PIP|UV)_INDEX_URL)$/i;
    return Object.fromEntries(
      Object.entries(process.env).flatMap(([name, value = ""]) =>
        inherited.test(name) && (value.startsWith("/") || name === "PATH" || !/[@?]/.test(value))
          ? [[name, value]]
          : [],
      ),
    );
  },
  get bubblewrap() {
    return read("SEKISHO_BWRAP") ?? "bwrap";
  },
  get logLevel() {
    return read("SEKISHO_LOG_LEVEL") ?? "warn";
  },
  /** A provider's own variable, such as `ANTHROPIC_API_KEY`. */
  provider: read,
};
