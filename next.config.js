import { fileURLToPath } from "node:url";
import createNextIntlPlugin from "next-intl/plugin";

const root = fileURLToPath(new URL(".", import.meta.url));

// For whatever is not a page, such as a download: nothing in it runs or loads. Pages get theirs from proxy.ts.
const contentSecurityPolicy = [
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join("; ");

const securityHeaders = {
  "Content-Security-Policy": contentSecurityPolicy,
  // Keeps single-use links from other sites. "no-referrer" would make browsers post forms with "Origin: null".
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Frame-Options": "DENY",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

/** @type {import("next").NextConfig} */
const config = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // Titles are sent with the page, not streamed after it, or the tab would lose its name at each live update.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  // Otherwise a lock file in any folder above would be taken for the project's root.
  turbopack: { root },
  outputFileTracingRoot: root,
  serverExternalPackages: ["pg", "pg-boss", "pino", "playwright", "@axe-core/playwright"],
  // "npm run check" checks the types; a start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  experimental: {
    agentUpgrade: false,
    // An installed package may be read-only.
    isrFlushToDisk: false,
    // Well above a dossier's 2 MB, so that a larger one reaches the code that can name the limit.
    serverActions: { bodySizeLimit: "16mb" },
  },
  rewrites: async () => [
    // A browser asks for this when it looks for an icon in the middle of a navigation.
    { source: "/favicon.ico", destination: "/icon.svg" },
    { source: "/openapi.json", destination: "/api/v1/openapi.json" },
  ],
  headers: async () => [
    { source: "/:path*", headers: Object.entries(securityHeaders).map(([key, value]) => ({ key, value })) },
  ],
};

export default createNextIntlPlugin("./lib/i18n/request.ts")(config);
