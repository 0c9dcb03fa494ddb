import type { CommandRecord } from "./command";

/** One thing that the live environment lacked. */
export interface Lack {
  code:
    | "not-configured"
    | "no-sandbox"
    | "no-browser"
    | "address-in-use"
    | "install-failed"
    | "up-failed"
    | "unhealthy"
    | "cannot-sign-in"
    | "stopped";
  /** The address, repository, health check or role that it concerns. */
  name: string | null;
  /** What the command or the page said, masked. */
  detail: string;
}

export interface EnvironmentResult {
  ready: boolean;
  sandboxed: boolean;
  /** False for a product that only its end-to-end command can drive. */
  screen: boolean;
  missing: Lack[];
  /** The health checks that passed, and the roles that signed in. */
  healthy: string[];
  signedIn: string[];
  commands: CommandRecord[];
}
