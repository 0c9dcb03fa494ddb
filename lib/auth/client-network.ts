import { BlockList, isIP } from "node:net";

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** Loopback, and the addresses and ranges in `setting`. Throws at one that is neither. */
export function trustedProxies(setting: string | null): BlockList {
  const list = new BlockList();
  for (const entry of `127.0.0.0/8,::1,${setting ?? ""}`.split(/[\s,]+/).filter(Boolean)) {
    const [, address = "", prefix] = entry.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
    const bits = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(prefix) > bits) {
      throw new Error(`SEKISHO_TRUSTED_PROXIES takes addresses and ranges such as 10.0.0.0/8, not "${entry}".`);
    }
    list.addSubnet(address, Number(prefix ?? bits), familyOf(address));
  }
  return list;
}

/** Without the port that some proxies add, and without IPv6's wrapping of an IPv4 address. */
const bare = (hop: string) => hop.trim().replace(/^\[(.*)\](?::\d+)?$|^(?:::ffff:)?([\d.]+)(?::\d+)?$/i, "$1$2");

/** One subscriber holds a whole /64. */
function firstHalf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** The nearest hop that is no trusted proxy. Whatever stands before it, the caller may have written. */
export function clientNetwork(forwardedFor: string | null, proxies: BlockList): string {
  const hops = (forwardedFor ?? "").split(",").map(bare);
  const client = hops.findLast((hop) => !isIP(hop) || !proxies.check(hop, familyOf(hop))) ?? hops[0] ?? "";
  if (!isIP(client)) return "unknown";
  return isIP(client) === 6 ? firstHalf(client) : client;
}
