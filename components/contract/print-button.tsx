"use client";

import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { Button } from "@/components/ui/button";

export function PrintButton() {
  const t = useTranslations("contract");
  return (
    <Button size="sm" onClick={() => window.print()}>
      <Printer aria-hidden />
      {t("action.print")}
    </Button>
  );
}
