import { clsx } from "clsx";

type Props = { size?: number; name?: string; className?: string };

/** A checkpoint's gate: a roof on two posts, and a tick for what may pass. `name` adds the wordmark. */
export function Logo({ size = 24, name, className }: Props) {
  return (
    <span className={clsx("inline-flex shrink-0 items-center gap-2 align-middle", className)}>
      <svg aria-hidden="true" width={size} height={size} viewBox="0 0 24 24" fill="none">
        <rect width="24" height="24" rx="6" className="fill-accent-solid" />

        <path
          d="M6.5 5h11c.5 1.6 1.5 2.5 3 3l-.7 1.5H4.2L3.5 8c1.5-.5 2.5-1.4 3-3zM6 10.5h2V19H6zM16 10.5h2V19h-2z"
          className="fill-on-solid"
        />
        <path
          d="m9.9 14.9 1.5 1.6 2.7-3.3"
          className="stroke-on-solid"
          strokeWidth="1.6"
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      </svg>
      {name && <span className="font-semibold text-base tracking-tight">{name}</span>}
    </span>
  );
}
