import { z } from "zod";
import { line, OptionalProse, orElse, Prose, refusing } from "../input";
import { snapshotPath } from "../repositories/snapshot";

const MOST_ROWS = 50;
const LEAST_SECRET_CHARACTERS = 4;

/** Whether this is an http address on this machine, with no password in it. */
export function isLoopback(address: string): boolean {
  const url = URL.parse(address);
  if (url?.protocol !== "http:" || url.username || url.password) return false;
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

/** A health check is an address to ask, or else a command to run. */
export const isAddress = (check: string) => /^https?:\/\/\S+$/i.test(check);

const blankIsNull = <S extends z.ZodType>(schema: S) =>
  z.preprocess(
    (value) => (value === undefined || (typeof value === "string" && !value.trim()) ? null : value),
    schema.nullable(),
  );

const Name = line(60);
const Address = line(300).superRefine(refusing((text) => (isLoopback(text) ? null : ["not-loopback"])));
const Check = Prose.superRefine(refusing((text) => (isAddress(text) && !isLoopback(text) ? ["not-loopback"] : null)));
const InnerPath = line(300).superRefine(
  refusing((text) => (text.startsWith("/") || !snapshotPath(text) ? ["not-an-inner-path"] : null)),
);
const PagePath = line(300).superRefine(refusing((text) => (/^\/(?![/\\])/.test(text) ? null : ["not-a-page-path"])));
const Variable = line(100).superRefine(refusing((text) => (/^[A-Z_]\w*$/i.test(text) ? null : ["not-a-variable"])));

/** Null keeps the one that is stored. A very short one could not be masked without garbling the output. */
const Secret = blankIsNull(
  z
    .string()
    .min(LEAST_SECRET_CHARACTERS)
    .max(8000)
    .superRefine(refusing((text) => (text.includes("\0") ? ["not-text"] : null))),
);

const list = <S extends z.ZodType>(item: S) => orElse(z.array(item).max(MOST_ROWS), []);

/** Rows that are told apart by one field. */
function rows<K extends string, S extends z.ZodType<Record<K, string>>>(key: K, row: S) {
  return list(row).superRefine(
    refusing((all: Record<K, string>[]) => {
      const name = all.map((one) => one[key]).find((one, index, names) => names.indexOf(one) < index);
      return name === undefined ? null : ["name-repeated", { name }];
    }),
  );
}

const Suite = z.object({
  repository: line(100),
  install: OptionalProse,
  test: Prose,
  junit: InnerPath,
  testPaths: list(line(200)),
  network: orElse(z.boolean(), false),
});

const Role = z.object({
  name: Name,
  path: orElse(PagePath, "/"),
  username: line(200),
  password: Secret,
  expect: blankIsNull(line(200)),
});

const EnvironmentFields = z.object({
  up: OptionalProse,
  down: OptionalProse,
  outsideSandbox: orElse(z.boolean(), false),
  waitSeconds: orElse(z.int().min(1).max(1800), 120),
  address: blankIsNull(Address),
  otherAddresses: list(Address),
  health: rows("name", z.object({ name: Name, check: Check })),
  roles: rows("name", Role),
  dependencies: rows("name", z.object({ name: Name, stop: Prose, start: Prose })),
  endToEnd: blankIsNull(z.object({ command: Prose, junit: blankIsNull(InnerPath) })),
});

const Environment = EnvironmentFields.superRefine(
  refusing(({ up, address, endToEnd, roles, dependencies }) => {
    if (address !== null) return up === null ? ["environment-needs-up"] : null;
    if (endToEnd === null) return ["environment-undriven"];
    return roles.length + dependencies.length > 0 ? ["environment-needs-address"] : null;
  }),
);

export const RunConfigInput = z.object({
  allowUnsandboxed: orElse(z.boolean(), false),
  minutes: orElse(z.number().positive().max(240), 15),
  secrets: rows("name", z.object({ name: Variable, value: Secret })),
  suites: rows("repository", Suite),
  environment: blankIsNull(Environment),
});

/** How a project's code is installed, tested and started. A password or a secret is null where it is withheld or lost. */
export type RunConfig = z.output<typeof RunConfigInput>;
export type SuiteConfig = RunConfig["suites"][number];
export type EnvironmentConfig = NonNullable<RunConfig["environment"]>;
export type RoleConfig = EnvironmentConfig["roles"][number];

export const NO_CONFIG: RunConfig = RunConfigInput.parse({});
export const BLANK_ENVIRONMENT: EnvironmentConfig = EnvironmentFields.parse({});

/** The same configuration with each password and secret replaced. A key tells one from the others across versions. */
export function mapSecrets(
  config: RunConfig,
  change: (value: string | null, key: string, field: string) => string | null,
): RunConfig {
  const { secrets, environment } = config;
  return {
    ...config,
    secrets: secrets.map(({ name, value }, index) => ({
      name,
      value: change(value, `secret ${name}`, `secrets.${index}.value`),
    })),
    environment: environment && {
      ...environment,
      roles: environment.roles.map((role, index) => ({
        ...role,
        password: change(role.password, `role ${role.name}`, `environment.roles.${index}.password`),
      })),
    },
  };
}

export function secretsOf(config: RunConfig): Map<string, string> {
  const found = new Map<string, string>();
  mapSecrets(config, (value, key) => {
    if (value !== null) found.set(key, value);
    return value;
  });
  return found;
}
