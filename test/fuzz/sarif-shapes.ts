import * as fc from "fast-check";
import { many, once, type Shape } from "./shapes";

const IN_TEXT = ["a", " ", "/", "../", "%41", "%", "{0}", "\\n", "'", "token=", "line 1", "x.ts:", "a@", "eyJ-", "://"];
const located = (location: string) => `"locations":[{"physicalLocation":{"artifactLocation":${location}}}]`;

/** A log in order: fixed text, and lists of what may fill the place between. Every result may consult every other list. */
const LOG: (string | string[])[] = [
  '{"version":"2.1.0","runs":[',
  ["{},", '{"results":[{}]},'],
  '{"tool":{"driver":{"rules":[{"id":"r","properties":{"tags":[',
  ['"t§",'],
  '"t"]},"messageStrings":{"m":{"text":"',
  IN_TEXT,
  '"}}}',
  [',{"id":"r§"}', ",7"],
  ']},"extensions":[{}',
  [',{"name":"e§","rules":[{"id":"x§"}]}', ',{"guid":"g§"}'],
  ']},"originalUriBaseIds":{"b":{"uriBaseId":"b","uri":"loop"}',
  [',"b§":{"uri":"file:///work/§/"}', ',"b§":{"uri":"d","uriBaseId":"b"}'],
  '},"invocations":[',
  ['{"workingDirectory":{"uri":"file:///w§"}},', "{},"],
  '{"ruleConfigurationOverrides":[{}',
  [',{"descriptor":{"id":"x/y/§"},"configuration":{"level":"note"}}'],
  ']}],"artifacts":[{"location":{"uri":"',
  IN_TEXT,
  '"}}',
  [',{"location":{"uri":"/src/§.ts"}}'],
  '],"results":[{"message":{"text":"',
  IN_TEXT,
  '"}}',
  [
    ",{}",
    ",null",
    ',{"ruleId":"r","message":{"id":"m","arguments":["§"]}}',
    ',{"ruleId":"no/such/rule§"}',
    ',{"rule":{"id":"x§","toolComponent":{"name":"none"}}}',
    `,{"ruleIndex":0,${located('{"index":0}')}}`,
    `,{${located('{"uri":"/other/§.ts"}')}}`,
    `,{${located('{"uri":"§.ts","uriBaseId":"b"}')}}`,
  ],
  "]}]}",
];

const place = (part: string | string[]) =>
  typeof part === "string"
    ? fc.constant(once(part))
    : fc.constantFrom(...part).chain((text) => fc.constantFrom(once(text), many(text)));

export const sarifShapes: fc.Arbitrary<Shape> = fc
  .tuple(...LOG.map(place))
  .filter((shape) => shape.some(({ repeated }) => repeated));
