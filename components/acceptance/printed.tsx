import type { Ref } from "react";

/** What a command or a console printed. It scrolls, so the keyboard must be able to reach it. */
export function Printed({ label, ref, children }: { label: string; ref?: Ref<HTMLDivElement>; children: string }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
    <div
      ref={ref}
      role="group"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
      tabIndex={0}
      className="wrap-anywhere max-h-96 overflow-y-auto whitespace-pre-wrap rounded-md border bg-subtle px-3 py-2 font-mono text-xs/5 print:max-h-none"
    >
      {children}
    </div>
  );
}
