import type { HeistPlace } from "@/components/gates/gates-address";

export const acceptanceHref = ({ project, heist }: HeistPlace, number?: number | null) =>
  `/p/${project}/h/${heist}/acceptance${number ? `/${number}` : ""}`;

export const acceptanceApi = (id: string) => `/api/v1/acceptance-runs/${id}`;
