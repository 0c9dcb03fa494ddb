type Key = { isComposing?: boolean; keyCode?: number };

/** Whether a key press belongs to an IME. Safari ends the composition before its last keydown, and only 229 tells. */
export function isComposing(event: Key | { nativeEvent: Key }): boolean {
  const key = "nativeEvent" in event ? event.nativeEvent : event;
  return key.isComposing === true || key.keyCode === 229;
}
