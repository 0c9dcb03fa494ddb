import { expect, test } from "vitest";
import { citedPackage, holdsPackage } from "./cited-package";

test.each([
  ["Package: @acme/pad\nInstalled Version: 1.2.3-beta.1\nFixed Version: 2.0.0", "@acme/pad 1.2.3-beta.1"],
  ["A high vulnerability in npm package: pad, version 4.17.20 was found", "pad 4.17.20"],
  ["Package 'example.test/x/net@v0.7.0' is vulnerable.", "example.test/x/net 0.7.0"],
  ["Upgrade pad@1.0.", "pad 1.0"],
  ["Mail goes to ops@example.test in version 2", null],
])("%j cites %s", (words, expected) => {
  const cited = citedPackage(words);
  expect(cited && `${cited.name} ${cited.version}`).toBe(expected);
});

test.each([
  ["pad==1.2.3", true],
  ['"node_modules/pad": {\n"version": "1.2.3",', true],
  ['name = "pad"\nversion = "1.2.3"', true],
  ["<artifactId>pad</artifactId>\n<version>1.2.3</version>", true],
  ["pad==1.2.30", false],
  ["pad==2.0.0\nother==1.2.3", false],
  ["left-pad==1.2.3", false],
])("%j holds pad 1.2.3: %s", (text, expected) => {
  expect(holdsPackage(text.split("\n"), { name: "pad", version: "1.2.3" })).toBe(expected);
});
