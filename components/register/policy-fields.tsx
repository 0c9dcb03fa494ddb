import { useTranslations } from "next-intl";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { SEVERITIES } from "@/lib/domain/severity";
import { DECIDING_ROLES, MOST_DAYS, type Policy } from "@/lib/domain/tolerance/policy";

export function PolicyFields({ policy, disabled }: { policy: Policy; disabled?: boolean }) {
  const t = useTranslations();
  return (
    <div className="flex flex-col gap-6">
      <Field group name="deciders" label={t("register.policy.deciders")} hint={t("register.policy.decidersHint")}>
        <div className="flex flex-wrap gap-x-6">
          {DECIDING_ROLES.map((role) => (
            <Checkbox
              key={role}
              value={role}
              label={t(`people.roles.${role}`)}
              disabled={disabled}
              defaultChecked={policy.deciders.includes(role)}
            />
          ))}
        </div>
      </Field>
      <Field group name="twoPeople" label={t("register.policy.twoPeople")} hint={t("register.policy.twoPeopleHint")}>
        <div className="flex flex-wrap gap-x-6">
          {SEVERITIES.map((severity) => (
            <Checkbox
              key={severity}
              value={severity}
              label={t(`board.severities.${severity}`)}
              disabled={disabled || severity === "critical"}
              defaultChecked={policy.twoPeople.includes(severity)}
            />
          ))}
        </div>
      </Field>
      <Field
        group
        label={t("register.policy.longestDays")}
        hint={t("register.policy.longestDaysHint", { most: MOST_DAYS })}
      >
        <div className="grid grid-cols-3 gap-3 sm:grid-cols-5">
          {SEVERITIES.map((severity) => (
            <Field
              key={severity}
              name={`longestDays.${severity}`}
              label={<span className="font-normal">{t(`board.severities.${severity}`)}</span>}
            >
              <Input
                required
                type="number"
                min={1}
                max={MOST_DAYS}
                disabled={disabled}
                defaultValue={policy.longestDays[severity]}
              />
            </Field>
          ))}
        </div>
      </Field>
    </div>
  );
}
