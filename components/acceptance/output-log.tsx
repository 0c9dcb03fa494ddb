"use client";

import { useTranslations } from "next-intl";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { Card } from "@/components/ui/card";
import { acceptanceApi } from "./acceptance-address";
import { Printed } from "./printed";

const POLL_MS = 1000;
const MOST_SHOWN = 300_000;

type Piece = { text: string; last: number; more: boolean };

/** What the run's commands print, as it comes. It follows the end unless the reader has scrolled away. */
export function OutputLog({ id, running }: { id: string; running: boolean }) {
  const t = useTranslations("acceptance.output");
  const [text, setText] = useState("");
  const [failed, setFailed] = useState(false);
  const last = useRef(0);
  const box = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);

  useEffect(() => {
    let timer: number | undefined;
    let left = false;
    async function ask() {
      const piece: Piece | null = await fetch(`${acceptanceApi(id)}/output?after=${last.current}`)
        .then((response) => (response.ok ? response.json() : null))
        .catch(() => null);
      if (left) return;
      setFailed(piece === null);
      if (piece) {
        const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = box.current ?? {};
        atEnd.current = scrollHeight - scrollTop - clientHeight < 24;
        last.current = piece.last;
        setText((shown) => (shown + piece.text).slice(-MOST_SHOWN));
      }
      if (running || piece?.more !== false) timer = window.setTimeout(ask, piece?.more ? 0 : POLL_MS);
    }
    void ask();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [id, running]);

  useLayoutEffect(() => {
    if (text && atEnd.current) box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [text]);

  if (!text && !failed) return null;
  return (
    <Card title={t("title")} description={failed ? t("failed") : text.length === MOST_SHOWN && t("cut")}>
      {text && (
        <Printed ref={box} label={t("title")}>
          {text}
        </Printed>
      )}
    </Card>
  );
}
