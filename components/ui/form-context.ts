import { createContext } from "react";
import type { ActionError } from "./action-result";

export const FormContext = createContext<{ pending: boolean; error: ActionError | null }>({
  pending: false,
  error: null,
});
