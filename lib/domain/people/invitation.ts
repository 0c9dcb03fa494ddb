export const INVITATION_DAYS = 7;

export type InvitationState = "open" | "used" | "withdrawn" | "expired";

type Times = { usedAt: Date | null; revokedAt: Date | null; expiresAt: Date };

/** An invitation is withdrawn as well once its sender is no longer an owner, so that nobody keeps a way back in. */
export function invitationState(times: Times, senderStillOwns: boolean, now: Date): InvitationState {
  if (times.usedAt) return "used";
  if (times.revokedAt || !senderStillOwns) return "withdrawn";
  return times.expiresAt > now ? "open" : "expired";
}

/** Where someone lands who has taken an invitation. */
export function landingPath({ project, heist }: { project: string; heist: string | null }): string {
  return heist ? `/p/${project}/h/${heist}` : `/p/${project}`;
}
