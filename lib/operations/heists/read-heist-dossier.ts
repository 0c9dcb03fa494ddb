import { query } from "../operation";
import { findHeistId, HeistAddress } from "./find-heist";

/** The dossier as it is now. What a Grilling froze is read by `read-source.ts`. */
export const readHeistDossier = query({
  within: "project",
  allow: "read",
  input: HeistAddress,
  run: async (reading, { heist }) =>
    reading.tx.heist.findUniqueOrThrow({
      where: { id: await findHeistId(reading, heist) },
      select: { title: true, objective: true, dossier: true },
    }),
});
