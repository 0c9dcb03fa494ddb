"use client";

import { createContext, type ReactNode, useEffect, useRef } from "react";

/** Says that this person is moving the conversation on, so that the focus may follow to whatever comes next. */
export const FollowTurn = createContext(() => {});

type Props = {
  label: string;
  turnKey: string;
  /** An agent is at work, so another turn will follow by itself. */
  passing: boolean;
  announcement: string;
  /** The page opens at its top, and not at the card. */
  stayPut?: boolean;
  children: ReactNode;
};

const READING = ["wheel", "touchmove", "pointerdown", "keydown"];

/** The place of the one card. Updates move neither focus nor scroll, except on the heels of one's own answer. */
export function TurnFrame({ label, turnKey, passing, announcement, stayPut, children }: Props) {
  const frame = useRef<HTMLElement>(null);
  const following = useRef(false);
  const shown = useRef<string | null>(null);

  useEffect(() => {
    // Someone who has begun to read or click elsewhere is left there.
    const letGo = () => {
      following.current = false;
    };
    const options = { capture: true, passive: true };
    for (const name of READING) document.addEventListener(name, letGo, options);
    return () => {
      for (const name of READING) document.removeEventListener(name, letGo, options);
    };
  }, []);

  useEffect(() => {
    const turn = `${turnKey} ${passing}`;
    const opening = shown.current === null;
    if (shown.current === turn) return;
    shown.current = turn;
    // A question about a text is no use without that text in sight.
    const subject = frame.current?.parentElement?.querySelector("[data-read-first]");
    if ((opening && !stayPut) || following.current) {
      (subject ?? frame.current)?.scrollIntoView({ block: subject ? "start" : "nearest" });
    }
    if (!following.current) return;
    const heading = frame.current?.querySelector<HTMLElement>("h2[tabindex]");
    (heading ?? frame.current)?.focus({ preventScroll: true });
    following.current = passing;
  }, [turnKey, passing, stayPut]);

  function follow() {
    following.current = true;
  }

  return (
    <section
      ref={frame}
      aria-label={label}
      tabIndex={-1}
      className="relative flex scroll-my-6 lg:scroll-mt-36 flex-col gap-3 outline-none"
    >
      <FollowTurn value={follow}>{children}</FollowTurn>
      <p aria-live="polite" className="sr-only">
        <span key={turnKey}>{announcement}</span>
      </p>
    </section>
  );
}
