/** What code can tell about a repository without a model. Every path begins with the repository's name. */
export interface RepositoryFacts {
  name: string;
  branch: string;
  commit: string;
  fileCount: number;
  /** The top two levels of folders, whose paths end in `/`, and the files at the top. */
  layout: { path: string; files: number }[];
  manifests: string[];
  /** How many test files there are, and the folders that hold most of them. */
  tests: { count: number; folders: { path: string; files: number }[] };
  dependencies: { manifest: string; name: string; version: string | null; dev: boolean }[];
  readme: string | null;
  /** The lists that were too long, and hold only their beginning. */
  cut: ("layout" | "manifests" | "tests" | "dependencies")[];
}
