import { snapshot } from "@/lib/db/transact";
import { isLanguage } from "@/lib/domain/language";
import { refuse, resultOf } from "@/lib/domain/refusal";
import { findInvitation } from "./find-invitation";

/** What the holder of a link may know. A dead link tells nothing about its project. */
export function readInvitation(token: string) {
  return resultOf(async () => {
    const { state, project, invitedBy, roles, email, language } = await snapshot((tx) =>
      findInvitation(tx, token, new Date()),
    );
    if (state !== "open") refuse("invitation-dead", { state });
    return {
      projectName: project.name,
      invitedBy: invitedBy.name,
      roles,
      email,
      language: isLanguage(language) ? language : "en",
    };
  });
}
