/** The initial is drawn by CSS, so that it is no part of the text of whatever holds it. */
export function Avatar({ name }: { name: string }) {
  return (
    <span
      aria-hidden
      data-initial={[...name][0]?.toUpperCase()}
      className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-accent text-xs before:content-[attr(data-initial)]"
    />
  );
}
