/**
 * Whether the path of an address is percent-encoded UTF-8.
 * @param {string} address
 */
export function isDecodable(address) {
  try {
    decodeURIComponent(address.split("?", 1)[0] ?? "");
    return true;
  } catch {
    return false;
  }
}

/** @param {import("node:http").ServerResponse} response */
export function refuseAddress(response) {
  const error = { code: "not-found", message: "There is no such address: its path is not percent-encoded UTF-8." };
  response.writeHead(404, { "content-type": "application/json" }).end(JSON.stringify({ error }));
}
