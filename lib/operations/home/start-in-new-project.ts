import { z } from "zod";
import type { Delivery } from "@/lib/db/transact";
import { Document, line, maybe, OptionalProse, parseInput } from "@/lib/domain/input";
import type { Language } from "@/lib/domain/language";
import { TimeZone } from "@/lib/domain/people/time-zone";
import { refuse, resultOf, unwrap } from "@/lib/domain/refusal";
import type { Caller } from "../authorize";
import { readGivenDossier } from "../heists/read-given-dossier";
import { createProject } from "../projects/create-project";
import { probeAttachment } from "../repositories/attach-repository";
import { type Start, startHeist } from "./start-heist";

const Checked = z.object({ objective: OptionalProse, dossier: maybe(Document), projectName: line(100) });

type Input = z.input<typeof Checked> & {
  adopt: boolean;
  language: Language;
  timeZone: string;
  workingAlone?: boolean;
} & Pick<Start, "repository">;

/** A project and its first heist. All is checked first, so that a refusal leaves no empty project behind. */
export function startInNewProject(
  caller: Caller,
  { adopt, language, timeZone, workingAlone, repository, ...raw }: Input,
  delivery?: Delivery,
) {
  return resultOf(async () => {
    unwrap(await createProject.admits(caller, {}));
    const { projectName: name, objective, dossier } = parseInput(Checked, raw);
    if (adopt && dossier) refuse("adopt-with-dossier", { field: "dossier" });
    if (!objective && !readGivenDossier(dossier)?.objective) refuse("required", { field: "objective" });
    if (repository) await probeAttachment(caller, repository);

    // The zone is the browser's guess, which nobody could mend in this form.
    const zone = TimeZone.safeParse(timeZone).data;
    const { slug: project } = unwrap(await createProject(caller, { name, language, timeZone: zone, workingAlone }));
    return unwrap(await startHeist(caller, { project, objective, dossier, adopt, repository }, delivery));
  });
}
