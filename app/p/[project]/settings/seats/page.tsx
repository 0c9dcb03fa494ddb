import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { ConnectAgent } from "@/components/seats/connect-agent";
import { SeatLine } from "@/components/seats/seat-line";
import { SeatSelect } from "@/components/seats/seat-select";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { SaveForm } from "@/components/ui/save-form";
import { readProject } from "@/lib/operations/projects/read-project";
import { readSeats } from "@/lib/operations/seats/read-seats";
import { connectAgentAction, saveSeatsAction } from "./actions";

export const generateMetadata = titled((t) => t("seats.settings.title"));

export default async function SeatsPage({ params }: { params: Promise<{ project: string }> }) {
  const { project } = await params;
  const me = await signedIn();
  const [{ roles }, { seats, ...choices }] = await Promise.all([
    load(readProject, { project }),
    load(readSeats, { project }),
  ]);
  const t = await getTranslations("seats.settings");
  const models = me.admin && (
    <ButtonLink size="sm" href="/admin/models">
      {t("manageModels")}
    </ButtonLink>
  );
  const connect = choices.people.some(({ id }) => id === me.id) && (
    <ConnectAgent
      connect={connectAgentAction.bind(null, project)}
      everySeat={roles.includes("owner") ? { ticked: seats.every(({ isDefault }) => isDefault) } : undefined}
    />
  );
  return (
    <>
      <Card title={t("title")} description={t("description")} actions={models}>
        {roles.includes("owner") ? (
          <SaveForm onSubmit={saveSeatsAction.bind(null, project)}>
            {seats.every(({ isDefault, fault }) => isDefault && !fault) && <SeatLine seats={seats} changeHref={null} />}
            <div className="grid gap-x-6 gap-y-4 sm:grid-cols-2">
              {seats.map((seat) => (
                <SeatSelect
                  key={[seat.role, seat.isDefault, seat.kind, seat.id].join()}
                  seat={seat}
                  choices={choices}
                />
              ))}
            </div>
          </SaveForm>
        ) : (
          <SeatLine seats={seats} changeHref={null} />
        )}
      </Card>
      <Card title={t("agents")} description={t("agentsHelp")} actions={connect} />
    </>
  );
}
