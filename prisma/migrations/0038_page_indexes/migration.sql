-- What pages read, so that they cost the same however long a project's history is. Prisma cannot declare these.

-- The board's order within a gate and a feature.
CREATE INDEX "Finding_board_order" ON "Finding" ("returnFeatureId", "returnGate",
  array_position(ARRAY['critical', 'high', 'medium', 'low', 'info'], "severity"), "number")
  WHERE "status" IN ('open', 'fix-claimed');

CREATE INDEX "Heist_active" ON "Heist" ("projectId", ("phase" IN ('build', 'sweep')) DESC, "createdAt", "id")
  WHERE "status" = 'active';
