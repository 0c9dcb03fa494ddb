"use client";

import { use } from "react";
import type { Action } from "@/components/ui/action-result";
import { Button, type ButtonProps } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { FollowTurn } from "./turn-frame";

/** A button that moves the conversation on, unless it `stays` at the same turn. */
export function TurnButton({ action, stays, ...button }: ButtonProps & { action: Action<void>; stays?: boolean }) {
  const follow = use(FollowTurn);
  const hydrated = useHydrated();
  const { run, pending, error } = useAction(action);

  function press() {
    if (!stays) follow();
    void run();
  }

  return (
    <>
      <Button {...button} pending={pending} disabled={!hydrated} data-waiting="" onClick={press} />
      {error && (
        <span role="alert" className="text-[0.8125rem] text-danger">
          {error.message}
        </span>
      )}
    </>
  );
}
