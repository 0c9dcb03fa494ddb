export const LONGEST_SEARCH = 200;
export const HITS_PER_KIND = 5;

/** The first few of each kind, the newest first. */
export interface SearchHits {
  heists: { slug: string; title: string }[];
  features: { slug: string; title: string; heist: string }[];
  findings: { key: string; title: string; status: string; feature: string }[];
  tolerances: { id: string; finding: string; reason: string; decidedBy: string }[];
  notes: { id: string; title: string }[];
  answers: { questionId: string; prompt: string; answer: string; heist: string }[];
}
