import ipaddr from "ipaddr.js";

export type Barrier = "private" | "reserved" | "unencrypted";

const PRIVATE = ["private", "loopback", "carrierGradeNat", "uniqueLocal"];
/** Cloud metadata services that lie outside the link-local range. */
const METADATA = [
  "100.100.100.200",
  "168.63.129.16",
  "fd00:42::42",
  "fd00:a9fe:a9fe::1",
  "fd00:c1::a9fe:a9fe",
  "fd00:ec2::23",
  "fd00:ec2::254",
  "fd20:ce::254",
];
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

function reachOf(text: string): "public" | "private" | "reserved" {
  if (!ipaddr.isValid(text)) return "reserved";
  let address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv6 && address.match(NAT64)) {
    address = ipaddr.fromByteArray(address.toByteArray().slice(12));
  }
  if (METADATA.includes(address.toString())) return "reserved";
  if (PRIVATE.includes(address.range())) return "private";
  const routed = address instanceof ipaddr.IPv4 || address.match(GLOBAL_IPV6);
  return routed && address.range() === "unicast" ? "public" : "reserved";
}

/** What keeps a webhook from these IP addresses, if anything. One bad address bars a name that has good ones too. */
export function barrierTo(addresses: string[], protocol: string, allowPrivate: boolean): Barrier | null {
  const reaches = addresses.map(reachOf);
  if (reaches.length === 0 || reaches.includes("reserved")) return "reserved";
  if (reaches.includes("private") && !allowPrivate) return "private";
  return reaches.includes("public") && protocol !== "https:" ? "unencrypted" : null;
}

/** The IP address that stands in place of a host's name. The URL parser has already undone other spellings of it. */
export function literalAddress({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare) ? bare : null;
}

/** What can be told without asking DNS. A name is checked each time that it is connected to. */
export function barrierInUrl(url: URL, allowPrivate: boolean): Barrier | null {
  const literal = /(^|\.)localhost\.?$/.test(url.hostname) ? "127.0.0.1" : literalAddress(url);
  if (literal) return barrierTo([literal], url.protocol, allowPrivate);
  return url.protocol === "https:" || allowPrivate ? null : "unencrypted";
}
