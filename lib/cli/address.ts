import { codeOf, LaunchError } from "@/bin/system/launch-error.mjs";
import { tryPort } from "@/bin/system/ports.mjs";
import { retrying } from "@/lib/retrying";

export type Address = { host: string; port: number };

export function parseAddress(host: string | null, port: string | null): Address {
  if (port !== null && !(/^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65535)) {
    throw new LaunchError(`PORT must be a whole number from 1 to 65535, but it is ${JSON.stringify(port)}.`);
  }
  return { host: host?.replace(/^\[(.*)\]$/, "$1") ?? "127.0.0.1", port: Number(port ?? 3000) };
}

export function checkPublicUrl(url: string | null): void {
  if (url === null || /^https?:$/.test(URL.parse(url)?.protocol ?? "")) return;
  throw new LaunchError(
    `SEKISHO_PUBLIC_URL must be an address such as https://sekisho.example.com, but it is ${JSON.stringify(url)}.`,
  );
}

export function cannotListen({ host, port }: Address, code: string | null): LaunchError {
  if (code === "EADDRINUSE") {
    return new LaunchError(`Port ${port} is already in use on ${host}: stop what is using it, or set PORT to another.`);
  }
  if (code === "EACCES") return new LaunchError(`This account may not use port ${port}: set PORT to one above 1023.`);
  return new LaunchError(`Sekisho cannot listen on ${host} (${code}): set HOST to an address of this machine.`);
}

/** Fails before anything slow is done. A server that was killed a moment ago gets time to let go of the port. */
export async function checkAddress(address: Address): Promise<void> {
  const when = (error: unknown) => codeOf(error) === "EADDRINUSE";
  try {
    await retrying(() => tryPort(address.port, address.host), { when, tries: 15, pauseMs: 100 });
  } catch (error) {
    throw cannotListen(address, codeOf(error));
  }
}
