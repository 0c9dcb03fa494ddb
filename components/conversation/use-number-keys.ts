import { type RefObject, useEffect } from "react";
import { isComposing } from "@/components/ui/is-composing";

const KEEPS_ITS_KEYS = "textarea, select, input:not([type=radio]), [role=dialog], [role=menu]";

/** A number key chooses that option in the form, from anywhere on the page that is not for typing. */
export function useNumberKeys(form: RefObject<HTMLFormElement | null>) {
  useEffect(() => {
    function choose(event: KeyboardEvent) {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (!/^[1-9]$/.test(key) || ctrlKey || metaKey || altKey || isComposing(event)) return;
      if (target instanceof Element && target.closest(KEEPS_ITS_KEYS)) return;
      const radio = form.current?.querySelectorAll<HTMLInputElement>("input[type=radio]")[Number(key) - 1];
      radio?.focus();
      radio?.click();
    }
    document.addEventListener("keydown", choose);
    return () => document.removeEventListener("keydown", choose);
  }, [form]);
}
