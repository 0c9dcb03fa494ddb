// Zod tries eval to speed itself up, which the content security policy reports. Set this way, pages need not load Zod.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
