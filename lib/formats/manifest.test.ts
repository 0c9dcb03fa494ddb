import { expect, test } from "vitest";
import { dependenciesIn, isManifest } from "./manifest";

test.each([
  ["web/package.json", '{"dependencies":{"own":"git+https://me:pw@example.test/a"}}', ["own"]],
  ["package.json", "{ cut off", []],
  ["composer.json", '{"require":{"a/b":"^1"},"require-dev":{"c/d":"2"}}', ["a/b ^1", "c/d 2 dev"]],
  ["pubspec.yaml", "dependencies:\n  http: ^1.2.0\n", ["http ^1.2.0"]],
  ["Cargo.toml", '[dependencies]\nserde = { version = "1" }\n[dev-dependencies]\nx = "2"', ["serde 1", "x 2 dev"]],
  ["pyproject.toml", '[project]\ndependencies = ["django[argon2]>=5", "rich"]', ["django >=5", "rich"]],
  ["requirements.txt", "# Web\n-r base.txt\nflask==3.0 # pinned\nhttps://example.test/a.whl\n", ["flask ==3.0"]],
  ["go.mod", "require (\n\texample.test/a v1.2.0\n\texample.test/b v1.0.0 // indirect\n)", ["example.test/a v1.2.0"]],
  ["Gemfile", "gem 'rails', '~> 8.0'\n  gem \"pg\"\n", ["rails ~> 8.0", "pg"]],
  ["pom.xml", "<dependency><artifactId>junit</artifactId><scope>test</scope></dependency>", ["junit dev"]],
  ["build.gradle.kts", '  implementation("a.b:c:1.0")', ["a.b:c 1.0"]],
  ["Shed.csproj", '<PackageReference Include="Dapper" Version="2.1" />', ["Dapper 2.1"]],
])("reads %s", (path, text, expected) => {
  expect(isManifest(path)).toBe(true);
  const words = dependenciesIn(path, text).map(({ name, version, dev }) => [name, version, dev && "dev"]);
  expect(words.map((parts) => parts.filter(Boolean).join(" "))).toEqual(expected);
});
