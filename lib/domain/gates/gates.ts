export const STAGES = {
  spec: [1, 2],
  backend: [3, 4, 5, 6, 7, 8, 9],
  frontend: [10, 11, 12, 13, 14, 15, 16, 17],
  acceptance: [18],
} as const;

export type Stage = keyof typeof STAGES;
export type Gate = (typeof STAGES)[Stage][number];

/** In the order in which a feature passes them. */
export const GATES: readonly Gate[] = Object.values(STAGES).flat();
