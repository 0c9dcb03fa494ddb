import { useTranslations } from "next-intl";
import { LinesField } from "@/components/contract/form-parts";
import { Checkbox } from "@/components/ui/checkbox";
import type { EnvironmentConfig } from "@/lib/domain/commands/config";
import { EnvironmentRows } from "./environment-rows";
import { CommandField, NumberField, TextField } from "./fields";

type Props = { environment: EnvironmentConfig; change(fields: Partial<EnvironmentConfig>): void };

export function EnvironmentFields({ environment, change }: Props) {
  const t = useTranslations("commands.environment");
  const endToEnd = environment.endToEnd ?? { command: "", junit: null };
  const field = (key: "up" | "down" | "address") => ({
    name: `environment.${key}`,
    label: t(key),
    hint: t(`${key}Hint`),
    value: environment[key],
    onChange: (text: string) => change({ [key]: text }),
  });
  return (
    <>
      <CommandField {...field("up")} />
      <CommandField {...field("down")} optional />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("address")} placeholder="http://127.0.0.1:4300" />
        <LinesField
          name="environment.otherAddresses"
          label={t("otherAddresses")}
          hint={t("otherAddressesHint")}
          value={environment.otherAddresses}
          onChange={(otherAddresses) => change({ otherAddresses })}
        />
        <NumberField
          name="environment.waitSeconds"
          label={t("waitSeconds")}
          value={environment.waitSeconds}
          onChange={(waitSeconds) => change({ waitSeconds })}
        />
        <Checkbox
          label={t("outsideSandbox")}
          hint={t("outsideSandboxHint")}
          checked={environment.outsideSandbox}
          onChange={({ target }) => change({ outsideSandbox: target.checked })}
        />
      </div>
      <EnvironmentRows environment={environment} change={change} />
      <div className="grid gap-4 sm:grid-cols-2">
        <CommandField
          optional
          name="environment.endToEnd.command"
          label={t("endToEnd")}
          hint={t("endToEndHint")}
          value={endToEnd.command}
          onChange={(command) => change({ endToEnd: { ...endToEnd, command } })}
        />
        <TextField
          optional
          name="environment.endToEnd.junit"
          label={t("endToEndJunit")}
          hint={t("endToEndJunitHint")}
          value={endToEnd.junit}
          onChange={(junit) => change({ endToEnd: { ...endToEnd, junit } })}
        />
      </div>
    </>
  );
}
