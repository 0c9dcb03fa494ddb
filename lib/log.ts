import pino from "pino";
import { env } from "./env";

/** JSON lines on standard error, so that standard output holds only what a command prints. */
export const log = pino({ level: env.logLevel, base: undefined }, pino.destination({ fd: 2, sync: true }));
