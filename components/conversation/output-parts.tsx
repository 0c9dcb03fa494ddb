import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Disclosure } from "@/components/ui/disclosure";
import { Folded } from "@/components/ui/folded";
import { Markdown } from "@/components/ui/markdown";
import type { CheckedDecision } from "@/lib/domain/grilling/outputs";
import { Citations } from "./citations";
import { Each } from "./each";

type CardProps = { title: string; description?: ReactNode; actions?: ReactNode; children: ReactNode };

export function OutputCard({ children, ...card }: CardProps) {
  return (
    <Card heading="h3" {...card}>
      <div className="flex flex-col gap-3">{children}</div>
    </Card>
  );
}

export function Prose({ children, muted }: { children: string; muted?: boolean }) {
  return (
    <Markdown headingLevel={4} className={muted ? "text-muted" : undefined}>
      {children}
    </Markdown>
  );
}

export function Subheading({ children }: { children: ReactNode }) {
  return <h4 className="font-semibold text-muted text-xs">{children}</h4>;
}

/** A part that opens on request. With a count of none, it is left out. */
export function Fold({
  title,
  count,
  open,
  children,
}: {
  title: string;
  count?: number;
  open?: boolean;
  children: ReactNode;
}) {
  if (count === 0) return null;
  const summary = (
    <>
      {title} {count && <span className="ml-1 rounded-full bg-hover px-1.5 text-xs/5">{count}</span>}
    </>
  );
  return (
    <Disclosure summary={summary} open={open}>
      {open ? children : <Folded>{children}</Folded>}
    </Disclosure>
  );
}

export function Bullets({ of }: { of: string[] }) {
  return (
    <Each of={of} className="flex list-disc flex-col gap-1 pl-4 marker:text-muted">
      {(text) => <Prose>{text}</Prose>}
    </Each>
  );
}

/** A titled point, with its reason and an optional mark. */
export function Point({ title, mark, children }: { title: string; mark?: ReactNode; children?: ReactNode }) {
  return (
    <div className="flex flex-col gap-1">
      <p className="wrap-anywhere font-medium">
        {title} {mark}
      </p>
      {children}
    </div>
  );
}

export function Decisions({ of, grilling }: { of: CheckedDecision[]; grilling: number }) {
  return (
    <Each of={of} className="flex flex-col gap-4">
      {({ title, reason, evidence }) => (
        <Point title={title}>
          <Prose>{reason}</Prose>
          <Citations evidence={evidence} grilling={grilling} />
        </Point>
      )}
    </Each>
  );
}
