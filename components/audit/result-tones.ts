export const RESULT_TONES = {
  pass: "success",
  findings: "danger",
  "not-applicable": "neutral",
  unsure: "warning",
  lacking: "warning",
} as const;
