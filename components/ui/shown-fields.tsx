"use client";

import { useState } from "react";
import { CopyField } from "./copy-field";
import { Field } from "./field";
import { Select } from "./select";

export type ShownField = { label: string; value: string; hint?: string; whole?: boolean };
/** The same thing in several forms, of which the reader needs one. */
export type ShownChoice = { label: string; choices: { name: string; fields: ShownField[] }[] };

/** What an action hands over once, such as a link or a token. */
export type ShownOnce = (ShownField | ShownChoice)[];

function Choice({ label, choices }: ShownChoice) {
  const [chosen, setChosen] = useState(0);
  return (
    <>
      <Field label={label}>
        <Select value={chosen} onChange={(event) => setChosen(Number(event.target.value))}>
          {choices.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <ShownFields key={chosen} shown={choices[chosen]?.fields ?? []} />
    </>
  );
}

export function ShownFields({ shown }: { shown: ShownOnce }) {
  return shown.map((one) =>
    "choices" in one ? <Choice key={one.label} {...one} /> : <CopyField key={one.label} {...one} />,
  );
}
