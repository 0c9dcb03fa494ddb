import { clsx } from "clsx";

type Props = { size?: number; name?: string; className?: string };

/** A checkpoint's gate: two posts, a crossbeam, and a tick for what may pass. `name` adds the wordmark. */
export function Logo({ size = 24, name, className }: Props) {
  return (
    <span className={clsx("inline-flex shrink-0 items-center gap-2 align-middle", className)}>
      <svg aria-hidden="true" width={size} height={size} viewBox="0 0 24 24" fill="none">
        <rect width="24" height="24" rx="6" className="fill-accent-solid" />
        <g className="stroke-on-solid">
          <path d="M4 8h16M6.5 5v14M17.5 5v14" strokeWidth="2" />
          <path d="m9.6 14.2 1.7 1.8 3.1-3.8" strokeWidth="1.6" strokeLinecap="round" strokeLinejoin="round" />
        </g>
      </svg>
      {name && <span className="font-semibold text-base tracking-tight">{name}</span>}
    </span>
  );
}
