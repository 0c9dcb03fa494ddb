import { refuse } from "../refusal";

export type Location =
  | { kind: "folder"; text: string }
  /** `address` is `scheme://host/path`, with no account and no `.git`: the form in which addresses are compared. */
  | { kind: "http" | "ssh"; text: string; address: string };

const SCP_LIKE = /^([\w.-]+@)?([a-z0-9][\w.-]*):(?!\/\/)(.*)$/i;
const PLAIN_PATH = /^[\p{L}\p{N}\p{M}_.~+@/ -]*$/u;
const FIELD = { field: "location" };

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return refuse("not-a-location", FIELD);
  }
}

/** Reads an absolute path, an http(s) or ssh URL, or `git@host:path`. No other transport of git's is let through. */
export function parseLocation(text: string): Location {
  if (text.startsWith("/")) return { kind: "folder", text };
  if (text.startsWith("file:///")) return { kind: "folder", text: decoded(text.slice("file://".length)) };

  const scp = SCP_LIKE.exec(text);
  const spelt = scp ? `ssh://${scp[1] ?? ""}${scp[2]}/${scp[3]}` : text;
  const url = URL.canParse(spelt) ? new URL(spelt) : refuse("not-a-location", FIELD);
  const kind = url.protocol === "ssh:" ? "ssh" : /^https?:$/.test(url.protocol) ? "http" : null;
  if (url.password || (kind === "http" && url.username)) refuse("secret-in-location", FIELD);

  // Git, a URL parser and a server must all take the text for the same place, so nothing unusual is let in.
  const path = decoded(spelt.replace(/^\w+:\/\/[\w.@:[\]-]+/, ""));
  const plain = /^(\/|$)/.test(path) && PLAIN_PATH.test(path) && !path.split("/").includes("..");
  if (kind === null || !plain || !/^[\w[]/.test(url.host) || !/^(\w[\w.-]*)?$/.test(url.username)) {
    refuse("not-a-location", FIELD);
  }
  const parts = path
    .replace(/\.git\/*$/, "")
    .split("/")
    .filter(Boolean);
  const address = `${url.protocol}//${[url.host.toLowerCase(), ...parts].join("/")}`;
  return { kind, text: kind === "http" ? url.href : text, address };
}

/** What half-typed text is going to be. */
export function kindOf(text: string): Location["kind"] {
  if (/^(\/|file:)/.test(text)) return "folder";
  return text.startsWith("ssh:") || (SCP_LIKE.test(text) && !text.startsWith("http")) ? "ssh" : "http";
}

/** Whether a real path or an address is the allowed one, or lies below it. */
export function liesWithin(place: string, allowed: string): boolean {
  return place === allowed || place.startsWith(allowed.endsWith("/") ? allowed : `${allowed}/`);
}

/** Whether a token sent here could be read on the way. */
export function isUnencrypted(url: string): boolean {
  const { protocol, hostname } = new URL(url);
  return protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** The name that a repository gets when none is given. */
export function nameFrom({ text }: Location): string {
  const last =
    text
      .replace(/\/?(\.git)?\/*$/, "")
      .split(/[/:]/)
      .at(-1) ?? "";
  const name = last
    .toLowerCase()
    .replace(/[^a-z0-9_]+/g, "-")
    .replace(/^[-_]+|-+$/g, "");
  return name.slice(0, 64) || "repository";
}
