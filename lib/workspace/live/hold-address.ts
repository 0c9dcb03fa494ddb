import { once } from "node:events";
import { connect, createServer } from "node:net";
import { endpointOf } from "./fence";
import { poll } from "./health";

/** Whether anything accepts connections there. */
export async function isInUse(address: string): Promise<boolean> {
  const socket = connect(endpointOf(address));
  const connected = once(socket, "connect", { signal: AbortSignal.timeout(5000) });
  return connected
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/**
 * Makes runs that want one port take turns, across processes, and gives the way to let go; null if its turn never came.
 * The lock is a name in Linux's abstract socket space, which the kernel frees when its holder dies.
 */
export async function holdAddress(
  address: string,
  seconds: number,
  signal?: AbortSignal,
): Promise<(() => void) | null> {
  if (process.platform !== "linux") return () => {};
  async function take() {
    const lock = createServer((socket) => socket.destroy()).listen(`\0sekisho-port-${endpointOf(address).port}`);
    return once(lock, "listening").then(
      () => () => void lock.close(),
      () => null,
    );
  }
  return poll(seconds, take, (release) => release !== null || signal?.aborted === true);
}
