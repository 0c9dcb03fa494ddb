import { z } from "zod";

export const FORMAT = "sekisho-backup-1";

const Name = z.string().regex(/^\w+$/);

export const Manifest = z.object({
  format: z.literal(FORMAT),
  madeAt: z.iso.datetime(),
  /** Of the installation's key. It tells whether a secret is the one that belongs with the backup. */
  fingerprint: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string(), finished: z.boolean() })),
  tables: z.array(z.object({ name: Name, columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: Name, value: z.string() })),
  heads: z.array(z.object({ projectId: z.string(), slug: z.string(), sequence: z.number(), hash: z.string() })),
  /** Work that was waiting or under way. */
  jobs: z.array(
    z.object({
      id: z.string(),
      queue: z.string(),
      group: z.string().nullish(),
      data: z.record(z.string(), z.unknown()),
    }),
  ),
});
export type Manifest = z.output<typeof Manifest>;
