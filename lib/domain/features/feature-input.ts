import { z } from "zod";
import { line } from "../input";

/** A feature's criteria, or its declarations. */
export const FeatureLines = z.array(line(2000)).max(200);
