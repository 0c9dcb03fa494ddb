import { expect, test } from "vitest";
import { makeKey } from "@/test/git-servers";
import { credentialFor } from "./attachment";
import { kindOf, liesWithin, nameFrom, parseLocation } from "./location";

test.each([
  ["/srv/git/Tool Shed/", "folder", undefined, "tool-shed"],
  ["file:///srv/git/shed/.git", "folder", undefined, "shed"],
  ["/srv/git/貸出", "folder", undefined, "repository"],
  ["https://Example.test/team/shed.git/", "http", "https://example.test/team/shed", "shed"],
  ["git@example.test:team/shed.git", "ssh", "ssh://example.test/team/shed", "shed"],
  ["ssh://git@example.test:2222/team/shed", "ssh", "ssh://example.test:2222/team/shed", "shed"],
])("reads %s", (text, kind, address, name) => {
  const location = parseLocation(text);
  expect([location.kind, kindOf(text), location.address, nameFrom(location)]).toEqual([kind, kind, address, name]);
});

test.each([
  "shed",
  "~/shed",
  "../shed",
  "--help",
  "ext::true",
  "git://example.test/shed",
  "ssh://-v/shed",
  "-v@example.test:shed",
  "https://example.test/team/../other/shed",
  "https://example.test/team/%2e%2e/other/shed",
  "https://example.test/shed?x=",
  "https://example.test/%",
  "git@example.test:team/../other",
])("refuses %s", (text) => {
  expect(() => parseLocation(text)).toThrow("not-a-location");
});

test.each(["https://token@example.test/a", "https://me:token@example.test/a", "ssh://me:token@example.test/a"])(
  "refuses the secret in %s",
  (text) => expect(() => parseLocation(text)).toThrow("secret-in-location"),
);

test("a place lies within another only by whole names", () => {
  expect(liesWithin("/srv/git/shed", "/srv/git")).toBe(true);
  expect(liesWithin("/srv/git", "/")).toBe(true);
  expect(liesWithin("/srv/git-private", "/srv/git")).toBe(false);
  expect(liesWithin("https://example.test.other.test/a", "https://example.test")).toBe(false);
});

test("each kind of location takes its own kind of credential", () => {
  const key = makeKey();
  const locked = makeKey({ passphrase: "phrase", cipher: "aes256-ctr", rounds: 1 });
  const given = (text, credential) => () => credentialFor(parseLocation(text), credential.trim());
  expect(given("git@example.test:a", key.private)()).toBe(key.private.trim());
  expect(given("/srv/git/a", "token")()).toBeNull();
  for (const wrong of [key.public, locked.private, "token"]) {
    expect(given("git@example.test:a", wrong)).toThrow("not-a-deploy-key");
  }
  expect(given("https://example.test/a", key.private)).toThrow("not-a-token");
  expect(given("http://example.test/a", "token")).toThrow("token-unencrypted");
});
