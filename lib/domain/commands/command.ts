/** One command that ran. Its words and its output are masked. */
export interface CommandRecord {
  command: string;
  /** `stopped`: the run was cancelled, or whatever watched the command was lost. */
  end: "exited" | "timed-out" | "stopped";
  exitCode: number | null;
  output: string;
  /** Whether the middle of the output is left out. */
  cut: boolean;
}

/** How a caller watches commands, and ends them. */
export interface Following {
  /** Gets whole lines, masked, up to the cap. */
  onOutput?(text: string): void;
  signal?: AbortSignal;
}

export const succeeded = ({ end, exitCode }: CommandRecord) => end === "exited" && exitCode === 0;
