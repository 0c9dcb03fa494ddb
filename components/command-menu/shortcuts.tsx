import { useTranslations } from "next-intl";
import type { RefObject } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Kbd } from "@/components/ui/kbd";
import { modifierKey } from "./modifier-key";

const GROUPS = [
  [
    "anywhere",
    [
      ["menu", "Ctrl K"],
      ["list", "?"],
      ["send", "Ctrl Enter"],
      ["close", "Esc"],
    ],
  ],
  ["question", [["choose", "1 2 3 4"]]],
  [
    "board",
    [
      ["step", "J K"],
      ["open", "Enter"],
      ["filter", "/"],
    ],
  ],
  [
    "gates",
    [
      ["move", "← ↑ ↓ →"],
      ["openGate", "Enter"],
    ],
  ],
] as const;

export function Shortcuts({ cameFrom, close }: { cameFrom: RefObject<HTMLElement | null>; close: () => void }) {
  const t = useTranslations("search.shortcuts");
  return (
    <Dialog open onOpenChange={close} finalFocus={cameFrom} title={t("title")}>
      <div className="flex flex-col gap-4">
        {GROUPS.map(([group, keys]) => (
          <section key={group}>
            <h3 className="pb-1 font-medium text-muted text-xs">{t(`groups.${group}`)}</h3>
            <dl className="divide-y">
              {keys.map(([does, pressed]) => (
                <div key={does} className="flex min-h-9 items-center justify-between gap-4">
                  <dt>{t(`does.${does}`)}</dt>
                  <dd className="flex gap-1">
                    {pressed.split(" ").map((key) => (
                      <Kbd key={key}>{key === "Ctrl" ? modifierKey() : key}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
