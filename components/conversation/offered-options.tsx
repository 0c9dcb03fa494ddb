import type { CardOption } from "@/lib/domain/questions/card";

/** A question's options, for reading only. */
export function OfferedOptions({ options }: { options: CardOption[] }) {
  return (
    <ol className="wrap-anywhere flex list-decimal flex-col gap-1 pl-5 marker:text-muted">
      {options.map(({ id, label, description }) => (
        <li key={id}>
          <span className="mr-1 font-medium">{label}</span> <span className="text-muted">{description}</span>
        </li>
      ))}
    </ol>
  );
}
