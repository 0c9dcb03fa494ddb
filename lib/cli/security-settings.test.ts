import { afterEach, expect, test, vi } from "vitest";
import { checkSecuritySettings } from "./security-settings";

const client = { OIDC_CLIENT_ID: "sekisho", OIDC_CLIENT_SECRET: "made up" };
afterEach(() => vi.unstubAllEnvs());

function check(variables: Record<string, string>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(`SEKISHO_${name}`, value);
  return checkSecuritySettings;
}

test.each([
  [{ OIDC_ISSUER: "https://id.example.test" }, "SEKISHO_OIDC_CLIENT_ID and SEKISHO_OIDC_CLIENT_SECRET"],
  [{ ...client, OIDC_ISSUER: "http://id.example.test" }, "https address"],
  [{ ...client, OIDC_ISSUER: "https://id.example.test/.well-known/openid-configuration" }, "without /.well-known/"],
  [{ TRUSTED_PROXIES: "10.0.0.0/8, proxy" }, '"proxy"'],
  [{ TRUSTED_PROXIES: "10.0.0.0/33" }, "10.0.0.0/33"],
  [{ MODEL_STARTS_PER_MINUTE: "many" }, "whole number"],
])("%o stops the start", (variables, cause) => expect(check(variables)).toThrow(cause));

test("sound settings do not", () => {
  expect(
    check({ ...client, OIDC_ISSUER: "https://id.example.test/realm", TRUSTED_PROXIES: "10.0.0.0/8, fd00::1" }),
  ).not.toThrow();
});
