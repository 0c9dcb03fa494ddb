const shelf = globalThis as { sekishoSingletons?: Map<string, unknown> };

/** One value per process. Next gives instrumentation, routes and actions each their own copy of a module. */
export function singleton<T>(name: string, make: () => T): T {
  shelf.sekishoSingletons ??= new Map();
  if (!shelf.sekishoSingletons.has(name)) shelf.sekishoSingletons.set(name, make());
  return shelf.sekishoSingletons.get(name) as T;
}

/** Forgets a singleton and hands it back, if it was ever made, so that it can be closed. */
export function takeSingleton<T>(name: string): T | undefined {
  const value = shelf.sekishoSingletons?.get(name);
  shelf.sekishoSingletons?.delete(name);
  return value as T | undefined;
}
