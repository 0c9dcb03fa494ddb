export const importsPath = (project: string, id?: string) => `/p/${project}/imports${id ? `/${id}` : ""}`;
