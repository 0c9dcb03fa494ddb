/** The request header in which `proxy.ts` tells a page the address that was asked for. */
export const ASKED_PATH_HEADER = "x-sekisho-path";
