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
  ["Draft → sent", "Draft \x81\xa8 sent"],
  ["The “due” date", "The \x81\x67due\x81\x68 date"],
  ["It isn’t due", "It isn\x81\x66t due"],
  ["Limit：３ loans", "Limit\x81\x46\x82\x52 loans"],
])("reads %j in Shift_JIS, though it has no kana", (text, bytes) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toEqual({ text });
});

test.each([
  ["Windows-1252", "It isn\x92t \x93due"],
  ["a DOS code page", "Er pr\x81ft die B\x81cher f\x81r uns"],
  ["Mac Roman", "The \x81land branch"],
])("does not take %s for Shift_JIS", (_, bytes) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toEqual({ fault: "encoding" });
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
