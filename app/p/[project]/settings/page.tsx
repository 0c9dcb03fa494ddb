import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { titled } from "@/app/titled";
import { EMAIL_INPUT } from "@/components/people/account-fields";
import { RoleNames } from "@/components/people/role-names";
import { RolesField } from "@/components/people/roles-field";
import { Avatar } from "@/components/shell/avatar";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { Row, Rows } from "@/components/ui/rows";
import { listMembers } from "@/lib/operations/projects/list-members";
import { readProject } from "@/lib/operations/projects/read-project";
import { addMemberAction, changeRolesAction, removeMemberAction } from "./actions";
import { Invitations } from "./invitations";

export const generateMetadata = titled((t) => t("settings.members.title"));

export default async function MembersPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const [{ roles, language }, { members }] = await Promise.all([
    load(readProject, { project }),
    load(listMembers, { project }),
  ]);
  const t = await getTranslations("settings.members");
  const people = await getTranslations("people");
  const owner = roles.includes("owner");

  const add = (
    <FormDialog
      button={{ label: t("add") }}
      title={t("add")}
      description={t("addHelp")}
      submitLabel={t("addSubmit")}
      onSubmit={addMemberAction.bind(null, project)}
    >
      <Field name="email" label={people("fields.email")}>
        <Input {...EMAIL_INPUT} required autoComplete="off" />
      </Field>
      <RolesField />
    </FormDialog>
  );
  return (
    <>
      <Card flush title={t("title")} description={t(owner ? "description" : "readOnly")} actions={owner && add}>
        <Rows>
          {members.map(({ userId, name, email, roles: held, disabled }) => (
            <Row key={userId} lead={<Avatar name={name} />} title={name} detail={email}>
              {disabled && <Badge tone="warning">{people("admin.disabled")}</Badge>}
              <RoleNames roles={held} />
              {owner && (
                <div className="flex gap-1">
                  <FormDialog
                    button={{ label: t("change"), "aria-label": t("changeOf", { name }), size: "sm" }}
                    title={t("changeOf", { name })}
                    submitLabel={t("changeSubmit")}
                    onSubmit={changeRolesAction.bind(null, project, userId)}
                  >
                    <RolesField held={held} />
                  </FormDialog>
                  <FormDialog
                    button={{ label: t("remove"), "aria-label": t("removeOf", { name }), size: "sm", variant: "ghost" }}
                    title={t("removeOf", { name })}
                    description={t("removeHelp")}
                    submitLabel={t("remove")}
                    danger
                    onSubmit={removeMemberAction.bind(null, project, userId)}
                  />
                </div>
              )}
            </Row>
          ))}
        </Rows>
      </Card>
      {owner && <Invitations project={project} language={language} />}
    </>
  );
}
