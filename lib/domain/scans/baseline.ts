/** The feature under which debt from before Sekisho is filed. It has no gates of its own. */
export const BASELINE = "baseline";

/** The closed heist that holds the baseline and its auditors' queue. It is no valid slug, so no address reaches it. */
export const BASELINE_HEIST = "#baseline";
