"use client";

import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { Language } from "@/lib/domain/language";

const PROVIDERS = {
  en: dynamic(() => import("./messages-en").then((module) => module.EnglishMessages)),
  ja: dynamic(() => import("./messages-ja").then((module) => module.JapaneseMessages)),
};

/** One language's messages, as a script that the browser keeps. As props they would come again with every live update. */
export function Messages({ language, children }: { language: Language; children: ReactNode }) {
  const Provider = PROVIDERS[language];
  return <Provider>{children}</Provider>;
}
