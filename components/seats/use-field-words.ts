import { useMessages } from "next-intl";

type Words = Record<"fields" | "items" | "hints" | "values", Record<string, string>>;

/** The words for a field of a brief or an output. `parent_name` is looked up before `name`. */
export function useFieldWords() {
  const words: Words = useMessages().seats;
  const find = (list: Record<string, string>, name: string, parent = "") =>
    [`${parent}_${name}`, name].flatMap((key) => (Object.hasOwn(list, key) ? list[key] : []))[0];
  return {
    label: (name: string, parent?: string) => find(words.fields, name, parent) ?? name,
    /** One entry of the list of that name. */
    item: (name: string) => find(words.items, name) ?? name,
    hint: (name: string, parent?: string) => find(words.hints, name, parent),
    value: (value: string) => find(words.values, value) ?? value,
  };
}
