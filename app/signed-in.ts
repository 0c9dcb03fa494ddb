import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { ASKED_PATH_HEADER } from "@/lib/auth/asked-path";
import { sessionAccount } from "@/lib/auth/session";
import { signInPath } from "@/lib/domain/people/return-path";

/** The signed-in person. Anyone else is sent to sign in, and from there back to this page. */
export async function signedIn() {
  return (await sessionAccount()) ?? redirect(signInPath((await headers()).get(ASKED_PATH_HEADER)));
}
