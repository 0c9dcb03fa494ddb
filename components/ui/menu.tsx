"use client";

import { Menu as BaseMenu } from "@base-ui/react/menu";
import { clsx } from "clsx";
import { Check } from "lucide-react";
import Link from "next/link";
import type { ReactElement, ReactNode } from "react";

const ITEM_CLASS = clsx(
  "wrap-anywhere flex min-h-8 cursor-pointer select-none items-center gap-2 rounded-md px-2 py-1 pointer-coarse:min-h-10",
  "-outline-offset-2 data-disabled:cursor-default data-highlighted:bg-hover data-disabled:opacity-50 [&_svg]:size-4",
);

type Props = { trigger: ReactElement; align?: "start" | "end"; children: ReactNode };

export function Menu({ trigger, align = "end", children }: Props) {
  return (
    <BaseMenu.Root>
      <BaseMenu.Trigger render={trigger} />
      <BaseMenu.Portal>
        <BaseMenu.Positioner align={align} sideOffset={4} collisionPadding={8}>
          <BaseMenu.Popup className="max-h-(--available-height) min-w-44 max-w-[min(20rem,var(--available-width))] overflow-y-auto rounded-lg border bg-raised p-1 shadow-overlay outline-none">
            {children}
          </BaseMenu.Popup>
        </BaseMenu.Positioner>
      </BaseMenu.Portal>
    </BaseMenu.Root>
  );
}

type ItemProps = { onClick: () => void; danger?: boolean; disabled?: boolean; children: ReactNode };

export function MenuItem({ danger, ...props }: ItemProps) {
  return <BaseMenu.Item className={clsx(ITEM_CLASS, danger && "text-danger")} {...props} />;
}

export function MenuLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <BaseMenu.LinkItem closeOnClick className={ITEM_CLASS} render={<Link href={href} />}>
      {children}
    </BaseMenu.LinkItem>
  );
}

type CheckProps = { checked: boolean; onCheckedChange: (checked: boolean) => void; children: ReactNode };

export function MenuCheckbox({ checked, onCheckedChange, children }: CheckProps) {
  return (
    <BaseMenu.CheckboxItem className={ITEM_CLASS} checked={checked} onCheckedChange={(next) => onCheckedChange(next)}>
      <Check aria-hidden className={clsx("text-accent", !checked && "invisible")} />
      {children}
    </BaseMenu.CheckboxItem>
  );
}

export function MenuGroup({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <BaseMenu.Group>
      <BaseMenu.GroupLabel className="wrap-anywhere px-2 py-1.5 text-muted text-xs">{label}</BaseMenu.GroupLabel>
      {children}
    </BaseMenu.Group>
  );
}

export function MenuSeparator() {
  return <BaseMenu.Separator className="-mx-1 my-1 border-t" />;
}
