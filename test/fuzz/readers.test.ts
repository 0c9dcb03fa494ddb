import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { READERS, tryReading } from "./readers";
import { grow } from "./shapes";

const damage = fc.option(
  fc.record({ at: fc.nat(), lost: fc.nat(3), put: fc.string({ unit: "binary", maxLength: 2 }) }),
);

test.each(READERS)("the $name reader gives a value or a clear error", async (reader) => {
  let values = 0;
  await fc.assert(
    fc.property(
      reader.shapes,
      fc.integer({ min: 1, max: 1500 }),
      damage,
      fc.boolean(),
      (shape, size, edit, damaged) => {
        let text = grow(shape, size);
        if (edit && damaged) {
          const at = edit.at % text.length;
          text = text.slice(0, at) + edit.put + text.slice(at + edit.lost);
        }
        const read = tryReading(reader, text);
        if ("value" in read) values++;
        else
          for (const language of ["en", "ja"]) expect(describeRefusal(read.refusal, language)).toMatch(/^[^{}]+[.。]$/);
      },
    ),
    { seed: 8, numRuns: 300 },
  );
  // Otherwise the generator would only be trying the first check.
  expect(values).toBeGreaterThan(75);
});
