import { Signature } from "lucide-react";
import { useTranslations } from "next-intl";

export function SignsAs({ name }: { name: string }) {
  const t = useTranslations("contract");
  return (
    <p className="flex gap-2">
      <Signature aria-hidden className="h-lh w-4 text-muted" />
      <span>{t.rich("signsAs", { name: () => <strong className="font-semibold">{name}</strong> })}</span>
    </p>
  );
}
