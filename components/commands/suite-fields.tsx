import { useTranslations } from "next-intl";
import { LinesField } from "@/components/contract/form-parts";
import { Checkbox } from "@/components/ui/checkbox";
import type { SuiteConfig } from "@/lib/domain/commands/config";
import { CommandField, TextField } from "./fields";

type Props = { at: string; suite: SuiteConfig; change(fields: Partial<SuiteConfig>): void };

export function SuiteFields({ at, suite, change }: Props) {
  const t = useTranslations("commands.suite");
  const field = (key: "install" | "test" | "junit") => ({
    name: `${at}.${key}`,
    label: t(key),
    hint: t(`${key}Hint`),
    value: suite[key],
    onChange: (text: string) => change({ [key]: text }),
  });
  return (
    <>
      <CommandField {...field("install")} optional />
      <CommandField {...field("test")} />
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField {...field("junit")} />
        <LinesField
          name={`${at}.testPaths`}
          label={t("testPaths")}
          hint={t("testPathsHint")}
          value={suite.testPaths}
          onChange={(testPaths) => change({ testPaths })}
        />
      </div>
      <Checkbox
        label={t("network")}
        checked={suite.network}
        onChange={({ target }) => change({ network: target.checked })}
      />
    </>
  );
}
