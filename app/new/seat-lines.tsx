import type { ReactNode } from "react";
import { load } from "@/app/load";
import { SeatLine } from "@/components/seats/seat-line";
import { readDefaultSeat, readSeats } from "@/lib/operations/seats/read-seats";

/** Who would fill the seats, by project. The empty slug is a new project. */
export async function seatLines(projects: string[], admin: boolean): Promise<Record<string, ReactNode>> {
  const byDefault = await load(readDefaultSeat, {});
  const lines: [string, ReactNode][] = [
    ["", <SeatLine key="" seats={[byDefault]} changeHref={admin ? "/admin/models" : null} />],
  ];
  for (const project of projects) {
    const { seats } = await load(readSeats, { project });
    lines.push([project, <SeatLine key={project} seats={seats} changeHref={`/p/${project}/settings/seats`} />]);
  }
  return Object.fromEntries(lines);
}
