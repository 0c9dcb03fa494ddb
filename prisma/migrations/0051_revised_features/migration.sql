-- A feature that was added by hand and is then edited starts again from gate 1.
ALTER TABLE "GateRecord" DROP CONSTRAINT "GateRecord_kind", DROP CONSTRAINT "GateRecord_reasoned",
  ADD CONSTRAINT "GateRecord_kind" CHECK (
    "kind" IN ('submitted', 'met', 'not-met', 'not-applicable', 'applicable', 'signed', 'reopened', 'revised')),
  ADD CONSTRAINT "GateRecord_reasoned" CHECK (
    "kind" IN ('submitted', 'signed', 'reopened', 'revised') OR coalesce(btrim("text"), '') <> '');
