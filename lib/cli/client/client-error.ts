/** Why a command could not do its work, in words that say what to do. `status` is set if the server refused. */
export class ClientError extends Error {
  override name = "ClientError";
  readonly code: string;
  readonly status: number | null;

  constructor(code: string, message: string, status: number | null = null) {
    super(message);
    this.code = code;
    this.status = status;
  }
}

export function misused(message: string): never {
  throw new ClientError("usage", message);
}
