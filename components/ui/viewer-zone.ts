let zone: string | undefined;

/** The browser's time zone. It is kept, since asking is slow and a list asks once for each row. */
export function viewerZone(): string {
  zone ??= Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone;
}
