export type Address = { project: string; heist: string };

export const heistPath = ({ project, heist }: Address) =>
  `/p/${encodeURIComponent(project)}/h/${encodeURIComponent(heist)}`;
