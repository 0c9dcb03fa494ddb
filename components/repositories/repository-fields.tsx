"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Textarea } from "@/components/ui/textarea";
import { kindOf, type Location, liesWithin } from "@/lib/domain/repositories/location";

const VERBATIM = { autoComplete: "off", autoCapitalize: "none", spellCheck: false } as const;

/** `replacing`: one is stored, and stays if this is left empty. */
export function CredentialField({ kind, replacing = false }: { kind: Location["kind"]; replacing?: boolean }) {
  const t = useTranslations("repositories.fields");
  if (kind === "folder") return null;
  return kind === "ssh" ? (
    <Field name="credential" label={t("key")} hint={t(replacing ? "keptHint" : "keyHint")} optional={replacing}>
      <Textarea {...VERBATIM} className="font-mono text-xs" />
    </Field>
  ) : (
    <Field name="credential" label={t("token")} hint={t(replacing ? "keptHint" : "tokenHint")} optional>
      <Input {...VERBATIM} type="password" autoComplete="new-password" />
    </Field>
  );
}

type Props = {
  admin: boolean;
  /** The allowed folders and addresses. */
  places: string[];
  /** Within a form about something else: the location may stay empty, and this says what it is for. */
  aside?: string;
};

/** Asks for a location, and then for only what that kind of location needs. */
export function RepositoryFields({ admin, places, aside }: Props) {
  const t = useTranslations("repositories.fields");
  const [typed, setTyped] = useState("");
  const location = typed.trim();
  const kind = kindOf(location);
  const mayAllow = admin && kind === "folder" && !places.some((place) => liesWithin(location, place));
  const allowed = places.length > 0 ? t("allowed", { places: places.join(", ") }) : t("noneAllowed");
  return (
    <>
      <Field
        name="location"
        label={t("location")}
        optional={aside !== undefined}
        hint={
          <span className="wrap-anywhere">
            {[aside, t("locationHint"), !admin && allowed].filter(Boolean).join(" ")}
          </span>
        }
      >
        <Input
          {...VERBATIM}
          required={aside === undefined}
          placeholder="https://example.com/team/shop.git"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
      {mayAllow && <Checkbox name="allowFolder" label={t("allowFolder")} hint={t("allowFolderHint")} />}
      {location !== "" && <CredentialField kind={kind} />}
      {(location !== "" || aside === undefined) && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field name="branch" label={t("branch")} hint={t("branchHint")} optional>
            <Input {...VERBATIM} />
          </Field>
          <Field name="name" label={t("name")} hint={t("nameHint")} optional>
            <Input {...VERBATIM} />
          </Field>
        </div>
      )}
    </>
  );
}
