const settings = /^(SEKISHO_(?!CACHE_DIR$|LOG_LEVEL$)|AUTH_|NEXTAUTH_|PG[A-Z]|(DATABASE_URL|PORT|HOST)$)/;
const providers = /^(ANTHROPIC|OPENAI|GOOGLE_GENERATIVE_AI|GEMINI|AI_GATEWAY)_/;

/** Removes whatever could lead a test to the user's own database, data folder or model. */
export function cleanEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  for (const name of Object.keys(env)) if (settings.test(name) || providers.test(name)) delete env[name];
  return env;
}
