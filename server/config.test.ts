import { resolve } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "./config";

test("no setting is needed, and an empty one counts as unset", () => {
  expect(readConfig({ DATABASE_URL: "", PORT: "" })).toEqual({
    port: 3000,
    dataDir: resolve("shirma-data"),
    trustProxy: false,
    signup: "invite",
    telegramApiUrl: "https://api.telegram.org",
    pushOrigins: [],
    rateLimits: true,
  });
});

test.each(["1", "true", "on", "yes"])("TRUST_PROXY=%s turns it on", (value) => {
  expect(readConfig({ TRUST_PROXY: value }).trustProxy).toBe(true);
});

test("PUBLIC_URL becomes an origin", () => {
  const { publicUrl } = readConfig({ PUBLIC_URL: "https://Games.example.org:443/" });
  expect(publicUrl).toBe("https://games.example.org");
});

test("DATABASE_URL may name a Unix socket", () => {
  const url = "postgres:///shirma?host=/run/postgresql";
  expect(readConfig({ DATABASE_URL: url }).databaseUrl).toBe(url);
});

test.each([
  ["PORT", "70000"],
  ["PORT", "80a"],
  ["HOST", "http://localhost/"],
  ["DATABASE_URL", "mysql://root:hunter2@localhost/games"],
  ["PUBLIC_URL", "table.example.org"],
  ["PUBLIC_URL", "https://example.org/shirma"],
  ["SHARE", "ngrok"],
  ["TRUST_PROXY", "perhaps"],
  ["RATE_LIMITS", "20"],
  ["AUTH_SECRET", "hunter2"],
])("%s=%s is refused by name, and the value is not repeated", (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(`The setting ${name} is not valid: set it to`);
  expect(read).not.toThrow(value);
});
