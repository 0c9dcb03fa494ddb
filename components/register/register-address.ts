export const REGISTER_FILTERS = ["q", "status", "severity", "by", "feature", "heist", "id", "from", "asOf"] as const;
export const REGISTER_PARAMS = [...REGISTER_FILTERS, "page"] as const;

/** What the register keeps in its address. An empty value is the same as none. */
export type RegisterParams = Partial<Record<(typeof REGISTER_PARAMS)[number], string>>;

export function registerQuery(params: RegisterParams): string {
  const query = new URLSearchParams(REGISTER_PARAMS.flatMap((name) => (params[name] ? [[name, params[name]]] : [])));
  return query.size > 0 ? `?${query}` : "";
}

export const registerHref = (project: string, params: RegisterParams = {}) =>
  `/p/${project}/register${registerQuery(params)}`;
