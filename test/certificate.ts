import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./scratch";

/** A self-signed certificate for 127.0.0.1. `file` is where it lies. */
export function loopbackCertificate() {
  const folder = scratch();
  const [key, file] = [join(folder, "key"), join(folder, "cert")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1";
  const words = [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", file];
  execFileSync("openssl", words, { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(file), file };
}
