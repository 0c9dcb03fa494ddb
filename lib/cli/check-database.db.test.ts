import { expect, test } from "vitest";
import { query } from "@/test/databases";
import { checkDatabase } from "./check-database";

const good = process.env.DATABASE_URL;
const changed = (parts) => Object.assign(new URL(good), parts).href;
const { host, pathname } = new URL(good);

test("names a database that works, without its password", async () => {
  expect((await checkDatabase(`${good}?application_name=a@b`)).replace(/^Postgres \S+/, "")).toBe(
    ` at ${host}${pathname}`,
  );
});

test.each([
  ["a wrong password", changed({ password: "hush" }), "the user name or password was refused"],
  ["a missing database", changed({ pathname: "/absent" }), "the database does not exist"],
  ["another kind of address", `mysql://user:hush@${host}/db`, "DATABASE_URL must look like"],
  ["a slash in the password", `postgresql://user:12/hush@${host}/db`, "percent-encoded"],
  ["a hash in the password", `postgresql://user:12#hush@${host}/db`, "percent-encoded"],
  ["a question mark in the password", `postgresql://user:12?hush@${host}/db`, "percent-encoded"],
])("explains %s", async (_, url, cause) => {
  const { message } = await checkDatabase(url).catch((error) => error);
  expect(message).toContain(cause);
  expect(message).not.toContain("hush");
});

test("refuses a database that cannot hold Japanese", async () => {
  await query(good, "CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0");
  await expect(checkDatabase(changed({ pathname: "/latin" }))).rejects.toThrow("encoded in LATIN1");
});
