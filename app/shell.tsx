import type { ReactNode } from "react";
import { PersonMenu } from "@/components/shell/person-menu";
import { TopBar } from "@/components/shell/top-bar";
import { TurnInTitle } from "@/components/shell/turn-in-title";
import { chooseLanguageAction, signOutAction } from "./account/actions";
import { signedIn } from "./signed-in";

/** What surrounds every page of a signed-in person. */
export async function Shell({ project, children }: { project?: { slug: string; name: string }; children: ReactNode }) {
  const { name, email, admin } = await signedIn();
  const menu = (
    <PersonMenu person={{ name, email, admin }} chooseLanguage={chooseLanguageAction} signOut={signOutAction} />
  );
  return (
    <>
      <TopBar project={project} menu={menu} />
      <main id="main" tabIndex={-1} className="outline-none">
        {children}
      </main>
      <TurnInTitle renderedAt={Date.now()} />
    </>
  );
}
