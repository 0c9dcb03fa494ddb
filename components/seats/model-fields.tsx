"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";

const PROVIDERS = ["anthropic", "openai", "google", "openai-compatible"] as const;

type Props = {
  model?: { provider: string; model: string; baseUrl: string | null; key: "none" | "stored" | "unreadable" };
  /** The keys in the server's environment, by the variable's name. */
  offeredKeys: { provider: string; variable: string; baseUrl: string | null }[];
};

export function ModelFields({ model, offeredKeys }: Props) {
  const t = useTranslations("seats.models");
  const [provider, setProvider] = useState(model?.provider ?? "anthropic");
  const [address, setAddress] = useState(model?.baseUrl ?? "");
  const [takesOffer, setTakesOffer] = useState(false);
  const offer = offeredKeys.find((one) => one.provider === provider);
  const local = provider === "openai-compatible";
  const hasKey = model !== undefined && model.key !== "none";

  function takeOffer(taken: boolean) {
    setTakesOffer(taken);
    if (taken && offer?.baseUrl && address === "") setAddress(offer.baseUrl);
  }

  return (
    <>
      <Field name="provider" label={t("provider")}>
        <Select value={provider} onChange={({ target }) => setProvider(target.value)}>
          {PROVIDERS.map((name) => (
            <option key={name} value={name}>
              {t(`providers.${name}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Field name="model" label={t("model")} hint={t("modelHint")}>
        <Input required autoComplete="off" spellCheck={false} defaultValue={model?.model} />
      </Field>
      <Field name="baseUrl" label={t("address")} hint={t(local ? "localHint" : "addressHint")} optional={!local}>
        <Input inputMode="url" autoComplete="off" value={address} onChange={({ target }) => setAddress(target.value)} />
      </Field>
      <Field name="apiKey" label={t("key")} hint={t(hasKey ? "keyKept" : "keyHint")} optional={local}>
        {/* `new-password` keeps the browser from filling in the admin's own password. */}
        <Input type="password" autoComplete="new-password" disabled={offer && takesOffer} />
      </Field>
      {offer && (
        <Checkbox
          name="keyFromEnvironment"
          label={t("offer", { variable: offer.variable })}
          checked={takesOffer}
          onChange={({ target }) => takeOffer(target.checked)}
        />
      )}
      {hasKey && local && <Checkbox name="noKey" label={t("noKey")} />}
    </>
  );
}
