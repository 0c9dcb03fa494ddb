import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { devNull } from "node:os";
import { join } from "node:path";
import { refuse } from "@/lib/domain/refusal";
import type { Location } from "@/lib/domain/repositories/location";
import { env } from "@/lib/env";
import type { GitSettings } from "./git";
import { findGitFolder, realFolder } from "./local-repository";

export interface Source {
  location: Location;
  /** A token for https, as `token` or `user:token`, or a private key for ssh. */
  credential: string | null;
  /** Real paths. */
  allowedFolders: string[];
}

/** How git reaches a source: the words that end its command's options, and its settings. */
export interface Transport extends GitSettings {
  remote: string[];
  /** What must not be shown, should a server repeat it. */
  secrets: string[];
  /** A folder that someone works in. Its HEAD is whatever they are working on, and not its default branch. */
  checkout?: boolean;
}

// Only upload-pack runs in the user's repository. It writes nothing and takes no hook from there. With no protocol
// allowed it cannot fetch a partial clone's missing objects, which would run commands from that clone's settings.
const UPLOAD_PACK = "GIT_ALLOW_PROTOCOL=none GIT_NO_LAZY_FETCH=1 git upload-pack --strict";

const SSH = [
  `ssh -F ${devNull} -i "$SEKISHO_KEY" -o "UserKnownHostsFile=\\"$SEKISHO_HOSTS\\""`,
  "-o IdentitiesOnly=yes -o IdentityAgent=none -o BatchMode=yes -o PreferredAuthentications=publickey",
  "-o StrictHostKeyChecking=accept-new -o ConnectTimeout=20 -o ServerAliveInterval=60 -o LogLevel=ERROR",
].join(" ");

const STALE_MS = 60 * 60 * 1000;

/** Lends git a file that only this account can read. One that a killed process left behind goes at a later call. */
async function withFile<T>(content: string, use: (file: string) => Promise<T>): Promise<T> {
  const lent = join(env.gitStore, "lent");
  await mkdir(lent, { recursive: true, mode: 0o700 });
  for (const name of await readdir(lent)) {
    const left = await stat(join(lent, name)).catch(() => null);
    if (left && Date.now() - left.mtimeMs > STALE_MS) await rm(join(lent, name), { recursive: true, force: true });
  }
  const folder = await mkdtemp(`${lent}/`);
  try {
    await writeFile(join(folder, "file"), content, { mode: 0o600 });
    return await use(join(folder, "file"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function overHttp(url: string, token: string | null): Transport {
  const login = token === null || token.includes(":") ? token : `x-access-token:${token}`;
  const basic = login && Buffer.from(login).toString("base64");
  return {
    remote: ["--", url],
    secrets: login && basic ? [basic, login.slice(login.indexOf(":") + 1)] : [],
    config: {
      // A redirect would lead the server, and the token, to a place that no admin allowed.
      "http.followRedirects": "false",
      // So that a stalled fetch ends even if Sekisho was killed meanwhile.
      "http.lowSpeedLimit": "1",
      "http.lowSpeedTime": "300",
      ...(basic && { "http.extraHeader": `Authorization: Basic ${basic}` }),
    },
    variables: { GIT_ALLOW_PROTOCOL: "http:https" },
  };
}

export async function withTransport<T>(source: Source, use: (transport: Transport) => Promise<T>): Promise<T> {
  const { location, credential, allowedFolders } = source;
  if (location.kind === "http") return use(overHttp(location.text, credential));

  if (location.kind === "ssh") {
    const key = credential ?? refuse("needs-deploy-key", { field: "credential" });
    return withFile(`${key.replaceAll("\r", "").trim()}\n`, (file) => {
      const files = { SEKISHO_KEY: file, SEKISHO_HOSTS: join(env.gitStore, "known_hosts") };
      const variables = { ...files, GIT_ALLOW_PROTOCOL: "ssh", GIT_SSH_COMMAND: SSH, GIT_SSH_VARIANT: "ssh" };
      return use({ remote: ["--", location.text], secrets: [], variables });
    });
  }

  const gitFolder = await findGitFolder(location.text, allowedFolders);
  const checkout = gitFolder !== (await realFolder(location.text));
  // The repository may be another account's. Every version of git takes that leave from a file, and not all elsewhere.
  return withFile("[safe]\ndirectory = *\n", (file) =>
    use({
      remote: [`--upload-pack=${UPLOAD_PACK}`, "--", gitFolder],
      secrets: [],
      checkout,
      variables: { GIT_ALLOW_PROTOCOL: "file", GIT_CONFIG_GLOBAL: file },
    }),
  );
}
