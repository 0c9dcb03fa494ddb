import { Circle, CircleCheck, Info, OctagonX, TriangleAlert } from "lucide-react";

/** Each tone has a shape of its own, so that state never rests on colour alone. */
export const TONES = {
  neutral: { icon: Circle, text: "text-muted", box: "border-line bg-subtle" },
  info: { icon: Info, text: "text-accent", box: "border-accent-line bg-accent-soft" },
  success: { icon: CircleCheck, text: "text-success", box: "border-success-line bg-success-soft" },
  warning: { icon: TriangleAlert, text: "text-warning", box: "border-warning-line bg-warning-soft" },
  danger: { icon: OctagonX, text: "text-danger", box: "border-danger-line bg-danger-soft" },
};

export type Tone = keyof typeof TONES;
