// The pages of a project, each a path and the key of its name. The tabs and the command menu both list them.

export const PROJECT_PAGES = {
  "": "people.shell.heists",
  "/board": "people.shell.board",
  "/register": "register.title",
  "/history": "ledger.title",
  "/settings": "people.shell.settings",
} as const;

export const HEIST_PAGES = {
  "": "conversation.heist.conversation",
  "/board": "conversation.heist.board",
  "/gates": "gates.title",
  "/acceptance": "acceptance.title",
  "/features": "conversation.heist.features",
  "/contract": "conversation.heist.contract",
  "/runs": "runs.title",
  "/history": "ledger.title",
} as const;

export const SETTINGS_PAGES = {
  project: {
    "": "settings.members.title",
    "/constitution": "settings.constitution.title",
    "/policy": "register.policy.title",
    "/tokens": "settings.tokens.title",
    "/notifications": "notifications.title",
    "/general": "settings.general.title",
  },
  agents: {
    "/seats": "seats.settings.title",
    "/skills": "skills.title",
    "/checking": "verifier.settings.title",
    "/implementer": "implementer.title",
  },
  code: { "/repositories": "repositories.title", "/commands": "commands.title", "/paths": "scans.paths.title" },
} as const;

export function linksTo<Key extends string>(base: string, pages: Record<string, Key>, name: (key: Key) => string) {
  return Object.entries(pages).map(([path, key]) => ({ href: base + path, label: name(key) }));
}
