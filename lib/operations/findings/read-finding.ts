import { z } from "zod";
import { Id } from "@/lib/domain/input";
import { query } from "../operation";
import { findingDetail } from "./finding-detail";

export const readFinding = query({
  within: "findingId",
  allow: "read",
  input: z.object({ findingId: Id }),
  run: (reading, { findingId }) => findingDetail(reading, findingId),
});
