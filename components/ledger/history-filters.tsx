"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { startTransition, useOptimistic } from "react";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { useHydrated } from "@/components/ui/use-hydrated";
import { GROUP_NAMES, type History } from "@/lib/domain/ledger/history";
import { type HistoryParams, type HistoryPlace, historyHref } from "./history-address";

type Props = { place: HistoryPlace; filters: HistoryParams; people: History["people"] };

export function HistoryFilters({ place, filters, people }: Props) {
  const t = useTranslations("ledger");
  const router = useRouter();
  const hydrated = useHydrated();
  const [shown, show] = useOptimistic(filters);

  function filter(name: "person" | "kind", all: string, options: { id: string; name: string }[]) {
    const choose = (value: string) =>
      startTransition(() => {
        const next = { ...shown, [name]: value };
        show(next);
        router.push(historyHref(place, next), { scroll: false });
      });
    return (
      <Field label={t(name)} hideLabel className="max-w-64 grow basis-32">
        <Select
          value={shown[name] ?? ""}
          disabled={!hydrated}
          data-waiting=""
          onChange={(event) => choose(event.target.value)}
        >
          <option value="">{all}</option>
          {options.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
    );
  }

  const groups = GROUP_NAMES.map((id) => ({ id, name: t(`groups.${id}`) }));
  return (
    <div className="flex flex-wrap gap-2 border-b p-3">
      {filter("person", t("everyone"), people)}
      {filter("kind", t("everything"), groups)}
    </div>
  );
}
