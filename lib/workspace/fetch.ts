import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type RefusalCode, refuse } from "@/lib/domain/refusal";
import { type GitResult, git, gitOutput } from "./git";
import { ensureStore, pin } from "./store";
import { type Source, type Transport, withTransport } from "./transport";

interface FetchLimits {
  /** For the list of branches, which any server that is up gives at once. */
  answerSeconds: number;
  fetchSeconds: number;
}

const LIMITS: FetchLimits = { answerSeconds: 30, fetchSeconds: 600 };

const CAUSES: [RegExp, RefusalCode, field: string][] = [
  [/HOST IDENTIFICATION HAS CHANGED|Host key verification failed/, "host-key-changed", "location"],
  [/Load key .*: (invalid format|error in libcrypto|incorrect passphrase)/, "not-a-deploy-key", "credential"],
  [/Authentication failed|could not read Username|error: 40[13]|Permission denied \(/, "bad-credentials", "credential"],
  [/not appear to be a git repo|not a git repo|repository.* not found|not valid: /i, "not-a-repository", "location"],
];

function refuseFor({ end, stderr }: GitResult, { secrets }: Transport, seconds: number): never {
  if (end === "timed-out") refuse("fetch-timed-out", { field: "location", seconds });
  for (const [pattern, code, field] of CAUSES) if (pattern.test(stderr)) refuse(code, { field });
  const masked = secrets.reduce((text, secret) => text.replaceAll(secret, "…"), stderr);
  // A server's own lines are left out, so that Sekisho cannot be used to read what some other service replies.
  const said = masked.split("\n").find((line) => /^(fatal|error|ssh):/.test(line)) ?? "";
  const detail = said.replace(/^\w+: (unable to access '.*?': )?|\p{Cc}/gu, "").slice(0, 300);
  return refuse("repository-unreachable", { field: "location", detail: detail || `git ${end}` });
}

/** The branch to fetch, as the source lists it. So a name that was typed never reaches git. */
async function findBranch(transport: Transport, wanted: string | null, seconds: number) {
  const words = ["ls-remote", "--symref", ...transport.remote, "HEAD", "refs/heads/*"];
  const listed = await git(null, words, { ...transport, seconds, mostBytes: 32 * 1024 * 1024 });
  if (listed.end !== "done") refuseFor(listed, transport, seconds);
  const text = listed.stdout.toString();
  const heads = [...text.matchAll(/^([0-9a-f]+)\trefs\/heads\/([^\s:*]+)$/gm)];
  const tips = new Map(heads.map(([, tip = "", name = ""]) => [name, tip]));
  if (tips.size === 0) refuse("empty-repository", { field: "location" });

  const current = /^ref: refs\/heads\/(\S+)\tHEAD$/m.exec(text)?.[1] ?? "";
  const origins = /^ref: refs\/remotes\/origin\/(\S+)\trefs\/remotes\/origin\/HEAD$/m.exec(text)?.[1] ?? "";
  const likely = transport.checkout ? ["main", "master", current] : [current, "main", "master"];
  // A checkout that lacks its origin's default branch is refused, since what it has is someone's work in hand.
  const named = transport.checkout && origins;
  const branch = wanted ?? (named || ([...likely, ...tips.keys()].find((name) => tips.has(name)) ?? ""));
  const known = [...tips.keys()].slice(0, 10).join(", ");
  return { branch, tip: tips.get(branch) ?? refuse("unknown-branch", { field: "branch", branch, known }) };
}

/** Refuses a source as a fetch would, and gives the branch's last commit, but copies nothing. */
export function probeSource(source: Source, wanted: string | null, seconds = LIMITS.answerSeconds) {
  return withTransport(source, (transport) => findBranch(transport, wanted, seconds));
}

/** Copies a branch, by default the source's own, into Sekisho's store and pins its newest commit. */
export function fetchBranch(repositoryId: string, source: Source, wanted: string | null, limits = LIMITS) {
  return withTransport(source, async (transport): Promise<{ branch: string; commit: string }> => {
    const { branch, tip } = await findBranch(transport, wanted, limits.answerSeconds);
    const store = await ensureStore(repositoryId, tip.length === 64 ? "sha256" : "sha1");

    // Each fetch lands on a name of its own, so that several may run at once.
    const incoming = `refs/incoming/${randomUUID()}`;
    const options = ["--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--update-shallow"];
    const words = ["fetch", ...options, ...transport.remote, `refs/heads/${branch}:${incoming}`];
    const fetch = () => git(store, words, { ...transport, seconds: limits.fetchSeconds });
    let fetched = await fetch();
    // The one file that they share is the list of a shallow history's ends.
    for (let tries = 1; tries < 4 && fetched.end === "failed" && /shallow/.test(fetched.stderr); tries++) {
      fetched = await sleep(tries * 200).then(fetch);
    }
    if (fetched.end !== "done") refuseFor(fetched, transport, limits.fetchSeconds);

    const commit = (await gitOutput(store, ["rev-parse", "--verify", `${incoming}^{commit}`])).toString().trim();
    if (!(await pin(repositoryId, commit))) throw new Error(`commit ${commit} could not be pinned`);
    await git(store, ["update-ref", "-d", incoming]);
    return { branch, commit };
  });
}
