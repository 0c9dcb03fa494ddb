import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { isComposing } from "@/components/ui/is-composing";
import { Select } from "@/components/ui/select";
import { STATUS_FILTERS, sizeOf } from "@/lib/domain/findings/board-view";
import { SOURCES } from "@/lib/domain/findings/finding";
import { BASELINE } from "@/lib/domain/scans/baseline";
import { SEVERITIES } from "@/lib/domain/severity";
import { FILTERS, NO_FILTERS } from "./board-address";
import { useBoard } from "./board-context";
import { FeatureOptions, useApproach } from "./feature-options";

const TYPING_PAUSE_MS = 250;

function SearchBox() {
  const t = useTranslations("board.filters");
  const { params, go } = useBoard();
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const search = useEffectEvent((text: string) => {
    setTyped(null);
    go({ q: text.trim(), page: "" });
  });

  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // The address leads (Back, "Clear filters"), except while someone types.
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = params.q ?? "";
  }, [params.q]);

  return (
    <Input
      ref={box}
      type="search"
      data-board-search
      aria-label={t("search")}
      placeholder={t("placeholder")}
      maxLength={200}
      defaultValue={params.q}
      className="md:w-40 md:max-w-xs md:grow"
      onChange={({ target, nativeEvent }) =>
        setTyped(nativeEvent instanceof InputEvent && isComposing(nativeEvent) ? null : target.value)
      }
      onCompositionEnd={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
}

export function BoardFilters() {
  const t = useTranslations("board");
  const assignee = useTranslations("scans.assignee");
  const { place, view, params, go } = useBoard();
  const [near, approach] = useApproach();
  const choices = {
    severity: SEVERITIES.map((severity) => [severity, t(`severities.${severity}`)]),
    status: STATUS_FILTERS.map((status) => [status, t(`statuses.${status}`)]),
    feature: view.baseline === null ? [] : [[BASELINE, `#${BASELINE}`]],
    assignee: [["me", assignee("me")], ["none", assignee("nobody")], ...view.people.map(({ id, name }) => [id, name])],
    source: SOURCES.map((source) => [source, t(`sources.${source}`)]),
  };
  const filtered = FILTERS.some((name) => params[name]);
  return (
    <search
      {...approach}
      aria-label={t("filters.label")}
      className="grid grid-cols-2 items-center gap-2 md:flex md:flex-wrap"
    >
      <SearchBox />
      {(["severity", "status", "feature", "source", "assignee"] as const).map((name) => (
        <Select
          key={name}
          aria-label={t(`filters.${name}`)}
          value={params[name] ?? ""}
          className="md:w-36"
          onChange={({ target }) => go({ [name]: target.value, page: "" })}
        >
          <option value="">{t(`filters.${name}`)}</option>
          {name === "feature" && (
            <FeatureOptions
              project={place.project}
              features={view.features}
              chosen={params.feature}
              wanted={near}
              titled={false}
            />
          )}
          {choices[name].map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      ))}
      <div className="col-span-2 flex flex-wrap items-center gap-x-1 not-has-[button]:sr-only md:ml-auto">
        <span role="status" className="mr-1 text-muted">
          {filtered && t("filters.matches", { count: view.groups.reduce((sum, group) => sum + sizeOf(group), 0) })}
        </span>
        {filtered && (
          <Button size="sm" variant="ghost" onClick={() => go(NO_FILTERS)}>
            {t("filters.clear")}
          </Button>
        )}
      </div>
    </search>
  );
}
