import { expect, test } from "vitest";
import { readReply } from "./read-reply";

const output = { overview: "Strip </think> and ``` from {names}." };
const json = JSON.stringify(output);

test.each([
  json,
  `\uFEFF${json}\n`,
  `\`\`\`json\n${json}\n\`\`\``,
  `Here you are: ${json} Anything else?`,
  `I kept {names}.\r\n\`\`\`\r\n${json}\r\n\`\`\`\nSee {above}.`,
  `<think>Perhaps {"overview": "a draft"}.</think>\n${json}`,
  `The template opened this {thought}.</think>\`\`\`json\n${json}\n\`\`\``,
])("finds the JSON in %j", (reply) => {
  expect(readReply(reply)).toEqual(output);
});

test.each([
  ["[1]", [1]],
  ["No.", "No."],
  ['{"overview": "x",}', '{"overview": "x",}'],
  ['<think>Perhaps {"overview": "a draft"}', ""],
  ['<think>Perhaps {"overview": "a draft"}</think> ', ""],
])("reads %j as %j", (reply, read) => {
  expect(readReply(reply)).toEqual(read);
});
