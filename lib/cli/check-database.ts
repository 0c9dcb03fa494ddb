import pg from "pg";
import { codeOf, LaunchError } from "@/bin/system/launch-error.mjs";

const causes: Record<string, string> = {
  ECONNREFUSED: "nothing is listening there",
  ENOTFOUND: "there is no such host",
  EAI_AGAIN: "the host's name could not be looked up",
  ENOENT: "there is no such socket or file",
  "28P01": "the user name or password was refused",
  "3D000": "the database does not exist",
};

/** Makes sure that the user's own database can be used, and says where it is, without its password. */
export async function checkDatabase(url: string): Promise<string> {
  const client = clientFor(url);
  const place = `${client.host}:${client.port}/${client.database}`;
  const { version, encoding } = await readSettings(client).catch((error: Error) => {
    const cause = causes[codeOf(error) ?? ""] ?? (error.message || "it did not answer");
    throw new LaunchError(`Sekisho cannot reach the database at ${place} (${cause}): check DATABASE_URL.`);
  });
  if (Number.parseInt(version, 10) < 15) {
    throw new LaunchError(`The database at ${place} runs Postgres ${version}, and Sekisho needs 15 or newer.`);
  }
  if (encoding !== "UTF8") {
    throw new LaunchError(`The database at ${place} is encoded in ${encoding}: create it with ENCODING 'UTF8'.`);
  }
  return `Postgres ${version} at ${place}`;
}

function clientFor(url: string): pg.Client {
  // An unescaped "/", "?" or "#" in a password makes part of it read as the host or the database, which get printed.
  const isWellFormed = /^postgres(ql)?:\/\/[^/?#]*(\/[^@?#]*)?(\?([\w-]+=[^&#]*&?)*)?$/.test(url);
  try {
    if (isWellFormed) return new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  } catch (error) {
    // A certificate file that the address names is missing, which the launcher reports by its path.
    if (codeOf(error) === "ENOENT") throw error;
  }
  throw new LaunchError(
    "DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with special characters percent-encoded.",
  );
}

async function readSettings(client: pg.Client): Promise<{ version: string; encoding: string }> {
  client.on("error", () => {});
  try {
    await client.connect();
    const { rows } = await client.query(
      "SELECT split_part(current_setting('server_version'), ' ', 1) AS version, getdatabaseencoding() AS encoding",
    );
    return rows[0];
  } finally {
    await client.end();
  }
}
