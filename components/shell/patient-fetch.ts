import { DATABASE_AWAY } from "@/lib/domain/outage";
import { pause, untilBack } from "./away";

/** How React writes an error into a render. */
const FAILED_RENDER = `:E{"digest":"${DATABASE_AWAY}"`;
const GATEWAY_ERRORS = [502, 503, 504];
/** With the server and its database both answering, the fault is something else, which Next is left to handle. */
const MOST_UNEXPLAINED = 2;

function isRender(init?: RequestInit): boolean {
  const headers = new Headers(init?.headers);
  return (init?.method ?? "GET") === "GET" && headers.has("rsc") && !headers.has("next-router-prefetch");
}

function isOnShow(address: string): boolean {
  const { pathname, searchParams } = new URL(address, location.href);
  searchParams.delete("_rsc");
  return pathname === location.pathname && `${searchParams}` === `${new URLSearchParams(location.search)}`;
}

/** The page on show is replaced only by a whole one. Any other is streamed, so that its loading state shows. */
async function isUsable(response: Response, address: string): Promise<boolean> {
  if (GATEWAY_ERRORS.includes(response.status)) return false;
  return !isOnShow(address) || !(await response.clone().text()).includes(FAILED_RENDER);
}

/**
 * Makes the router's requests for pages wait out an outage. Next answers a failed one by loading the address afresh,
 * which leaves the browser's own error page. Its `useOffline` setting would also send actions twice.
 */
export function patientFetch(send: typeof fetch): typeof fetch {
  return async (input, init) => {
    if (!isRender(init)) return send(input, init);
    for (let unexplained = 0; unexplained < MOST_UNEXPLAINED; ) {
      try {
        const response = await send(input, init);
        if (await isUsable(response, String(input))) return response;
      } catch (error) {
        if (init?.signal?.aborted) throw error;
      }
      if (await untilBack()) continue;
      unexplained++;
      await pause();
    }
    return send(input, init);
  };
}
