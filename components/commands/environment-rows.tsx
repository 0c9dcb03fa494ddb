import { useTranslations } from "next-intl";
import type { EnvironmentConfig } from "@/lib/domain/commands/config";
import { CommandField, SecretField, TextField } from "./fields";
import { NamedRows } from "./named-rows";

type Props = { environment: EnvironmentConfig; change(fields: Partial<EnvironmentConfig>): void };

export function EnvironmentRows({ environment, change }: Props) {
  const t = useTranslations("commands");
  const list = <K extends "health" | "roles" | "dependencies">(kind: K) => ({
    kind,
    at: `environment.${kind}`,
    of: environment[kind],
    onChange: (rows: EnvironmentConfig[K]) => change({ [kind]: rows }),
  });
  return (
    <>
      <NamedRows {...list("health")} blank={{ name: "", check: "" }}>
        {(bind) => <CommandField {...bind("check")} label={t("health.check")} />}
      </NamedRows>
      <NamedRows {...list("roles")} blank={{ name: "", path: "/", username: "", password: "", expect: null }}>
        {(bind) => (
          <>
            <TextField {...bind("path")} label={t("roles.path")} />
            <TextField {...bind("username")} label={t("roles.username")} />
            <SecretField {...bind("password")} label={t("roles.password")} />
            <TextField {...bind("expect")} label={t("roles.expect")} optional className="sm:col-span-2" />
          </>
        )}
      </NamedRows>
      <NamedRows
        {...list("dependencies")}
        blank={{ name: "", stop: "", start: "" }}
        nameHint={t("dependencies.nameHint")}
      >
        {(bind) => (
          <>
            <CommandField {...bind("stop")} label={t("dependencies.stop")} className="sm:col-start-1" />
            <CommandField {...bind("start")} label={t("dependencies.start")} />
          </>
        )}
      </NamedRows>
    </>
  );
}
