import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Notice } from "@/components/ui/notice";
import type { RunConfig } from "@/lib/domain/commands/config";
import { NumberField, SecretField } from "./fields";
import { NamedRows } from "./named-rows";

type Props = {
  config: RunConfig;
  /** Null if the sandbox works. Only an admin is told. */
  sandboxFault: string | null | undefined;
  change(fields: Partial<RunConfig>): void;
};

export function SafetyCard({ config, sandboxFault, change }: Props) {
  const t = useTranslations("commands");
  return (
    <Card
      title={t("safety.title")}
      actions={sandboxFault === null && <Badge tone="success">{t("safety.works")}</Badge>}
    >
      <div className="flex flex-col gap-4">
        {sandboxFault && (
          <Notice tone="warning" title={t("safety.lacking")}>
            {t("safety.lackingWhy", { cause: sandboxFault })}
          </Notice>
        )}
        <Checkbox
          label={t("safety.allow")}
          hint={t("safety.allowHint")}
          checked={config.allowUnsandboxed}
          onChange={({ target }) => change({ allowUnsandboxed: target.checked })}
        />
        <NumberField
          name="minutes"
          label={t("safety.minutes")}
          value={config.minutes}
          onChange={(minutes) => change({ minutes })}
        />
        <NamedRows
          kind="secrets"
          at="secrets"
          of={config.secrets}
          blank={{ name: "", value: "" }}
          onChange={(secrets) => change({ secrets })}
        >
          {(bind) => <SecretField {...bind("value")} label={t("secrets.value")} hint={t("secrets.valueHint")} />}
        </NamedRows>
      </div>
    </Card>
  );
}
