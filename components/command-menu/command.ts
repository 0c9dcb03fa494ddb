/** One line of the menu: an address to go to, or something to do. */
export type Command = { id: string; label: string; detail?: string } & ({ href: string } | { run(): void });

export type CommandGroup = { label: string; items: Command[] };
