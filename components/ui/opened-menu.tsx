import { Menu } from "@base-ui/react/menu";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import Link from "next/link";
import { Fragment, type ReactElement, type ReactNode, useEffect, useState } from "react";

type MenuItem = { label: string; lang?: string; icon?: ReactNode; danger?: boolean } & (
  | { href: string }
  | { run: () => void; checked?: boolean }
);

/** An item that is false or null is not offered. */
export type MenuGroup = { label?: string; items: (MenuItem | false | null)[] };

function Item({ label, lang, icon, danger, ...does }: MenuItem) {
  const className = clsx(
    "wrap-anywhere flex min-h-8 cursor-pointer select-none items-center gap-2 rounded-md px-2 py-1 pointer-coarse:min-h-10",
    "-outline-offset-2 data-highlighted:bg-hover [&_svg]:size-4",
    danger && "text-danger",
  );
  const shown = (
    <>
      {icon}
      <span lang={lang}>{label}</span>
    </>
  );
  if ("href" in does) {
    return (
      <Menu.LinkItem closeOnClick className={className} render={<Link href={does.href} />}>
        {shown}
      </Menu.LinkItem>
    );
  }
  if (does.checked === undefined) {
    return (
      <Menu.Item className={className} onClick={() => does.run()}>
        {shown}
      </Menu.Item>
    );
  }
  return (
    <Menu.CheckboxItem className={className} checked={does.checked} onCheckedChange={() => does.run()}>
      <Check aria-hidden className={clsx("text-accent", !does.checked && "invisible")} />
      {shown}
    </Menu.CheckboxItem>
  );
}

/** What a Menu becomes when it is first opened. */
export function OpenedMenu({ trigger, groups }: { trigger: ReactElement; groups: MenuGroup[] }) {
  const [button, setButton] = useState<HTMLElement | null>(null);
  // Opened by a press, and not from the start, it puts the focus on its first item.
  useEffect(() => button?.click(), [button]);
  return (
    <Menu.Root>
      <Menu.Trigger ref={setButton} render={trigger} />
      {/* Outside every landmark, a screen reader's user who moves by them would pass it by. */}
      <Menu.Portal className="contents" container={button?.closest<HTMLElement>("header, main")}>
        <Menu.Positioner className="z-10" align="end" sideOffset={4} collisionPadding={8}>
          <Menu.Popup className="max-h-(--available-height) min-w-44 max-w-[min(20rem,var(--available-width))] overflow-y-auto rounded-lg border bg-raised p-1 shadow-overlay outline-none">
            {groups.map(({ label = "", items }, index) => (
              <Fragment key={label}>
                {index > 0 && <Menu.Separator className="-mx-1 my-1 border-t" />}
                <Menu.Group>
                  {label && (
                    <Menu.GroupLabel className="wrap-anywhere px-2 py-1.5 text-muted text-xs">{label}</Menu.GroupLabel>
                  )}
                  {items.map((item) => item && <Item key={item.label} {...item} />)}
                </Menu.Group>
              </Fragment>
            ))}
          </Menu.Popup>
        </Menu.Positioner>
      </Menu.Portal>
    </Menu.Root>
  );
}
