import type { ReactNode } from "react";
import { load } from "@/app/load";
import { Shell } from "@/app/shell";
import { signedIn } from "@/app/signed-in";
import { LiveRefresh } from "@/components/shell/live-refresh";
import { readProject } from "@/lib/operations/projects/read-project";

type Props = { params: Promise<{ project: string }>; children: ReactNode };

export default async function ProjectLayout({ params, children }: Props) {
  await signedIn();
  const project = await load(readProject, { project: (await params).project });
  return (
    <Shell project={project}>
      {children}
      <LiveRefresh project={project.slug} sequence={project.sequence} />
    </Shell>
  );
}
