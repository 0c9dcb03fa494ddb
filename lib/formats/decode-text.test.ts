import { expect, test } from "vitest";
import { decodeText } from "./decode-text";

const TEXT = "# 目的\nLend tools\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", utf16(`\uFEFF${TEXT}`)],
  ["UTF-16BE", utf16(`\uFEFF${TEXT}`).swap16()],
  ["UTF-16 with no BOM", utf16(TEXT)],
  ["Shift_JIS", Buffer.concat([Buffer.from("232096da9349", "hex"), Buffer.from("\r\nLend tools\r\n")])],
  ["old Mac line endings", Buffer.from(TEXT.replaceAll("\n", "\r"))],
])("reads %s", (_, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT });
});

test.each([
  ["empty", Buffer.from("")],
  ["empty", Buffer.from("\uFEFF \r\n")],
  ["binary", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex")],
  ["binary", Buffer.from("%PDF-1.7\n1 0 obj")],
  ["encoding", Buffer.from("Les cafés ferment", "latin1")],
])("names the fault: %s", (fault, bytes) => {
  expect(decodeText(bytes)).toEqual({ fault });
});
