import { createContext } from "react";

type ControlAttributes = { id?: string; name?: string; "aria-describedby"?: string; "aria-invalid"?: true };

/** What a <Field> gives to the control inside it. */
export const FieldContext = createContext<ControlAttributes>({});
