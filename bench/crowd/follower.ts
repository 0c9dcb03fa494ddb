import { get } from "node:http";
import { createInterface } from "node:readline";

/** A client of a project's live events, which notes every number that it is sent. */
export function follower(project: string, cookie: string) {
  const sequences: number[] = [];
  let hangUp = () => {};
  let connections = 0;

  /** Resumes where the last connection ended. Resolves when this one does, with whether that was by `close`. */
  function follow(url: string, onOpen = () => {}): Promise<boolean> {
    connections++;
    return new Promise((ended) => {
      const last = sequences.at(-1);
      const headers = { cookie, ...(last !== undefined && { "last-event-id": String(last) }) };
      const request = get(`${url}/api/v1/projects/${project}/events`, { headers, agent: false }, (response) => {
        if (response.statusCode === 200) onOpen();
        const lines = createInterface({ input: response }).on("error", () => {});
        // An event counts once it is whole.
        let id: number | null = null;
        lines.on("line", (line) => {
          if (line.startsWith("id: ")) id = Number(line.slice(4));
          if (line !== "" || id === null) return;
          sequences.push(id);
          id = null;
        });
      });
      request.on("error", () => {}).on("close", () => ended(false));
      hangUp = () => {
        ended(true);
        request.destroy();
      };
    });
  }

  return { sequences, follow, connections: () => connections, close: () => hangUp() };
}

export type Follower = ReturnType<typeof follower>;

/** An event stands for every entry up to its number, so a stream has a gap only if it falls short of the head. */
export function streamFault(sequences: number[], head: number): string | null {
  const at = sequences.findIndex((sequence, index) => sequence <= (sequences[index - 1] ?? -1));
  if (at >= 0) return `${sequences[at]} came after ${sequences[at - 1]}`;
  return sequences.at(-1) === head ? null : `it ends at ${sequences.at(-1)}, and the ledger at ${head}`;
}
