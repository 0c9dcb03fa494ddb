"use client";

import { cloneElement, type KeyboardEvent, type ReactElement, useState } from "react";
import type { ButtonProps } from "./button";
import type { MenuGroup, OpenedMenu } from "./opened-menu";

/** A button that opens a menu. Placing a popup takes much code and most visits open none, so that comes on first use. */
export function Menu({ trigger, groups }: { trigger: ReactElement<ButtonProps>; groups: MenuGroup[] }) {
  const [loaded, setLoaded] = useState<{ OpenedMenu: typeof OpenedMenu }>();
  if (loaded) return <loaded.OpenedMenu trigger={trigger} groups={groups} />;

  // While the server is away the button stays as it is, and the page with it.
  const open = () => void import("./opened-menu").then(setLoaded, () => {});
  function openOnArrow(event: KeyboardEvent) {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    open();
  }
  return cloneElement(trigger, {
    "aria-haspopup": "menu",
    "aria-expanded": false,
    onClick: open,
    onKeyDown: openOnArrow,
  });
}
