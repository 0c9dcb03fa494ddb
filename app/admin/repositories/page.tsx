import { Folder, FolderLock, Globe } from "lucide-react";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import { load } from "@/app/load";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { titled } from "@/app/titled";
import { Page } from "@/components/shell/page";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Input } from "@/components/ui/input";
import { PageHeader } from "@/components/ui/page-header";
import { Row, Rows } from "@/components/ui/rows";
import { Time } from "@/components/ui/time";
import { kindOf } from "@/lib/domain/repositories/location";
import { listAllowedPlaces } from "@/lib/operations/repositories/allowed-places";
import { allowPlaceAction, disallowPlaceAction } from "./actions";

export const generateMetadata = titled((t) => t("repositories.places.title"));

export default async function AllowedPlacesPage() {
  if (!(await signedIn()).admin) notFound();
  const { places } = await load(listAllowedPlaces, {});
  const t = await getTranslations("repositories.places");

  const allow = (
    <FormDialog
      button={{ label: t("allow"), variant: "primary" }}
      title={t("allow")}
      description={t("allowHelp")}
      submitLabel={t("allowSubmit")}
      onSubmit={allowPlaceAction}
    >
      <Field name="location" label={t("place")} hint={t("placeHint")}>
        <Input required autoComplete="off" autoCapitalize="none" spellCheck={false} />
      </Field>
    </FormDialog>
  );
  return (
    <Shell>
      <Page>
        <PageHeader title={t("title")} description={t("description")} actions={allow} />
        <Card flush>
          {places.length === 0 ? (
            <EmptyState icon={FolderLock} title={t("none")} description={t("noneHelp")} />
          ) : (
            <Rows>
              {places.map(({ id, place, allowedByName, createdAt }) => {
                const Icon = kindOf(place) === "folder" ? Folder : Globe;
                return (
                  <Row
                    key={id}
                    lead={<Icon aria-hidden className="size-4 shrink-0 text-muted" />}
                    title={<span className="wrap-anywhere">{place}</span>}
                    detail={
                      <>
                        {allowedByName} · <Time value={createdAt} format="date" />
                      </>
                    }
                  >
                    <FormDialog
                      button={{ label: t("remove"), "aria-label": t("removeOf", { place }), size: "sm" }}
                      title={t("removeOf", { place })}
                      description={t("removeHelp")}
                      submitLabel={t("remove")}
                      danger
                      onSubmit={disallowPlaceAction.bind(null, id)}
                    />
                  </Row>
                );
              })}
            </Rows>
          )}
        </Card>
      </Page>
    </Shell>
  );
}
