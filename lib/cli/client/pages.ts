import { z } from "zod";
import { call } from "./http";

const Page = z.object({ nextCursor: z.string().nullish() });

/** Each page of a list, to its end. */
export async function* pagesOf<S extends z.ZodType>(...[path, shape, options]: Parameters<typeof call<S>>) {
  let cursor: string | null | undefined;
  do {
    const page = await call(path, shape, { ...options, query: { ...options?.query, cursor } });
    yield page;
    cursor = Page.parse(page).nextCursor;
  } while (cursor);
}
