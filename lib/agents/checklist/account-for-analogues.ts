import type { SynthesizerOutput } from "@/lib/domain/grilling/outputs";
import { analoguePoints } from "./idea-points";
import type { Sheet } from "./sheet";
import type { Stance } from "./stances";
import { fold } from "./text";

export function accountForAnalogues(stances: Stance[], sheet: Sheet): SynthesizerOutput["analogues"] {
  const { brief, say, quote, sentences } = sheet;
  const points = analoguePoints(sheet);
  const choosing = stances.find(({ point }) => point.kind === "analogues");
  return brief.analogues.map((name) => {
    const point = points.find(({ subject }) => fold(subject) === fold(name));
    const own = stances.find((stance) => stance.point.key === point?.key);
    const stance = own ?? (point && choosing?.point.items?.includes(point.subject) ? choosing : undefined);
    const against = (point?.details ?? []).filter((detail) => detail.name !== "strength");
    const reason = sentences([
      stance
        ? say("stance.numbered", { number: stance.answer.number, outcome: stance.outcome })
        : say("note.notChosen"),
      ...against.map((detail) => say(`detail.${detail.name}`, { x: quote(detail.text) })),
    ]);
    return { name, used: own?.choice === "borrow" || own?.choice === "extend", reason };
  });
}
