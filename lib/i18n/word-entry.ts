import type { Json, JsonObject } from "@/lib/domain/json";
import type { Language } from "@/lib/domain/language";
import type { Signature } from "@/lib/domain/signature";
import type { Policy } from "@/lib/domain/tolerance/policy";
import { CATALOGUES } from "./catalogues";
import { translator } from "./translator";

const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Words stored codes in one language. One that the catalogue lacks stays as it is. */
export function ledgerWords(language: Language) {
  const t = translator(language);
  const lists = new Intl.ListFormat(language);
  const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });

  function message(path: string): string | undefined {
    const found = path
      .split(".")
      .reduce<Json | undefined>((node, key) => (isObject(node) ? node[key] : undefined), CATALOGUES[language]);
    return typeof found === "string" ? found : undefined;
  }
  const code = (path: string, value: unknown) => message(`${path}.${value}`) ?? String(value);
  const day = (text: string) => days.format(new Date(text));

  function name({ kind, name }: Pick<Signature, "kind" | "name">): string {
    if (kind === "token") return t("board.token", { name });
    return kind === "agent" ? t("ledger.agent", { name: code("conversation.role", name) }) : name;
  }

  function phrase(key: string, value: Json | undefined, kind: string): string | number {
    if (value === null || value === undefined) return "none";
    if (Array.isArray(value)) return lists.format(value.map((role) => code("people.roles", role)));
    if (isObject(value)) {
      if (!isObject(value.returnTo)) return String(value.name);
      const { feature, gate } = value.returnTo;
      return t("board.history.placing", {
        severity: code("board.severities", value.severity),
        feature: `${feature}`,
        gate: `${gate}`,
      });
    }
    if (kind === "heist.phase-changed") return code("conversation.phase", value);
    if (key === "role") return code("conversation.role", value);
    if (key === "step") return code(kind.startsWith("grilling.") ? "conversation.step" : "acceptance.steps", value);
    if (key === "severity") return code("board.severities", value);
    if (key === "cause") return message(`ledger.lapse.${value}`) ?? t("ledger.lapse.other");
    return typeof value === "number" ? value : String(value);
  }

  /** A sentence may name `by`, `finding`, `day` and any field of the entry's data. */
  function fill(path: string, { kind, by, data }: { kind: string; by: Signature; data: JsonObject }, finding = "") {
    const text = message(path);
    if (!text) return t("ledger.unworded", { by: name(by), kind });
    const named = [...text.matchAll(/\{(\w+)[,}]/g)].map(([, key = ""]) => {
      // A sentence that selects on a code words it itself.
      const selects = typeof data[key] === "string" && text.includes(`{${key}, select,`);
      return [key, selects ? data[key] : phrase(key, data[key], kind)];
    });
    const values = { ...Object.fromEntries(named), by: name(by), finding };
    if (typeof data.expiresOn === "string") values.day = day(data.expiresOn);
    // The key is known only now, and was looked up above.
    return t(path as "ledger.unworded", values);
  }

  function policy({ deciders = [], twoPeople = [], longestDays }: Partial<Policy>): string {
    const severity = (name: string) => code("board.severities", name);
    return t("ledger.policy", {
      deciders: lists.format(deciders.map((role) => code("people.roles", role))),
      twoPeople: lists.format(twoPeople.map(severity)),
      terms: lists.format(Object.entries(longestDays ?? {}).map(([name, most]) => `${severity(name)} ${most}`)),
    });
  }

  return { t, code, day, name, fill, policy };
}
