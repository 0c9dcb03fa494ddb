import { useTranslations } from "next-intl";
import { ButtonLink } from "@/components/ui/button-link";
import { Card } from "@/components/ui/card";
import { Markdown } from "@/components/ui/markdown";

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
          <Markdown>{dossier}</Markdown>
        </div>
      )}
    </Card>
  );
}
