import { generateKeyPairSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Provider from "oidc-provider";

type Claims = { name?: string; email?: string; email_verified?: boolean };

// The package's own form loads a font from the internet.
const FORM = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form method="post"><label>Login <input name="login"></label><button>Allow</button></form>`;

/** A real OpenID provider on loopback. Its form takes a key of `people`; anything else cancels. It remembers nobody. */
export async function startIdentityProvider(redirectUri: string, people: Record<string, Claims>) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const client = { client_id: "sekisho", client_secret: randomBytes(16).toString("hex"), redirect_uris: [redirectUri] };
  const provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: [randomBytes(16).toString("hex")] },
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...people[sub] }) }),
  });

  async function interact(request: IncomingMessage, response: ServerResponse) {
    if (request.method !== "POST") return response.setHeader("content-type", "text/html").end(FORM);
    const accountId = new URLSearchParams(await text(request)).get("login") ?? "";
    if (!people[accountId]) return provider.interactionFinished(request, response, { error: "access_denied" });
    const grant = new provider.Grant({ accountId, clientId: client.client_id });
    grant.addOIDCScope("openid email profile");
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const handle = provider.callback();
  server.on("request", (request, response) => {
    request.headers.cookie = request.headers.cookie?.replace(/\b_session[^;]*;?/g, "") ?? "";
    return request.url?.startsWith("/interaction/") ? interact(request, response) : handle(request, response);
  });

  return {
    issuer,
    env: {
      SEKISHO_OIDC_ISSUER: issuer,
      SEKISHO_OIDC_CLIENT_ID: client.client_id,
      SEKISHO_OIDC_CLIENT_SECRET: client.client_secret,
      SEKISHO_OIDC_NAME: "Harbour ID",
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
