import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Markdown } from "@/components/ui/markdown";

/** Rendering more than this on every update would hold up the server for everyone. */
const MOST_RENDERED = 60_000;

export function DossierCard({ dossier, editHref }: { dossier: string | null; editHref: string | null }) {
  const t = useTranslations("conversation.dossier");
  const edit = editHref && (
    <ButtonLink size="sm" href={editHref}>
      {t("edit")}
    </ButtonLink>
  );
  return (
    <Card title={t("title")} description={t("means")} actions={edit} flush>
      {dossier === null ? (
        <p className="p-4 text-muted">{t("none")}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
        <div tabIndex={0} className="relative max-h-80 overflow-y-auto p-4 -outline-offset-2">
          {dossier.length > MOST_RENDERED ? (
            <p className="wrap-anywhere whitespace-pre-wrap">{dossier}</p>
          ) : (
            <Markdown>{dossier}</Markdown>
          )}
        </div>
      )}
    </Card>
  );
}
