import { useState } from "react";
import { useRead } from "@/components/ui/use-read";
import type { FeatureChoices } from "@/lib/domain/features/feature-choices";
import { BASELINE } from "@/lib/domain/scans/baseline";

type Props = { project: string; features: FeatureChoices; chosen?: string; wanted?: boolean; titled?: boolean };

/** A project's features, for a select. Until all of them are here, the chosen one is added. */
export function FeatureOptions({ project, features, chosen, wanted = true, titled = true }: Props) {
  const path = features.more && wanted ? `/projects/${project}/feature-names` : null;
  const names = useRead<{ features: FeatureChoices["names"] }>(path)?.features ?? features.names;
  const missing = features.more && chosen && chosen !== BASELINE && !names.some(({ slug }) => slug === chosen);
  return (missing ? [...names, { slug: chosen, title: "" }] : names).map(({ slug, title }) => (
    <option key={slug} value={slug}>
      {titled && title ? `#${slug} · ${title}` : `#${slug}`}
    </option>
  ));
}

/** Whether someone has come near a group of controls, and the handlers that notice it. */
export function useApproach() {
  const [near, setNear] = useState(false);
  const notice = () => setNear(true);
  return [near, { onPointerEnter: notice, onFocus: notice }] as const;
}
