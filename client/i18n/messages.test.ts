import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { LOCALES } from "./locale";

const SCOPES = readdirSync("messages/en");
const RULESETS = SCOPES.filter((scope) => scope !== "core");

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[prefix + name, value]] : flatten(value, `${prefix}${name}.`),
  );
}

function messages(locale, ...scopes) {
  return scopes.flatMap((scope) =>
    readdirSync(`messages/${locale}/${scope}`).flatMap((file) =>
      flatten(JSON.parse(readFileSync(`messages/${locale}/${scope}/${file}`, "utf8"))),
    ),
  );
}

function elements(text, locale) {
  const walk = (list) =>
    list.flatMap((element) => [
      element,
      ...walk(element.children ?? []),
      ...Object.values(element.options ?? {}).flatMap((option) => walk(option.value)),
    ]);
  return walk(new IntlMessageFormat(text, locale).getAst());
}

const sources = ["app", "client", "rules", "server"].flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|testing/.test(file))
    .map((file) => ({ path: `${root}/${file}`, code: readFileSync(`${root}/${file}`, "utf8") })),
);

/** The keys that a file can count on: the core's, and those of the ruleset that it belongs to. */
const keysByScope = new Map(
  SCOPES.map((scope) => [scope, new Set(messages("en", "core", scope).map(([key]) => key))]),
);
function keysFor(path) {
  return keysByScope.get(
    RULESETS.find((ruleset) => new RegExp(`/${ruleset}/`).test(path)) ?? "core",
  );
}

describe.each(SCOPES)("%s", (scope) => {
  test("Russian and English have the same keys", () => {
    const [en, ru] = LOCALES.map((locale) => messages(locale, scope).map(([key]) => key));
    expect(en.filter((key) => !ru.includes(key))).toEqual([]);
    expect(ru.filter((key) => !en.includes(key))).toEqual([]);
  });

  test.each(LOCALES)("no %s key is defined twice", (locale) => {
    const keys = messages(locale, ...new Set(["core", scope])).map(([key]) => key);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });

  test.each(LOCALES)("every %s message parses, and is not empty", (locale) => {
    const empty = messages(locale, scope).filter(([, text]) => elements(text, locale).length === 0);
    expect(empty).toEqual([]);
  });

  test("a Russian plural that tells one from many also has the form for two to four", () => {
    const lacking = messages("ru", scope).filter(([, text]) =>
      elements(text, "ru").some(({ options }) => options?.one && options.many && !options.few),
    );
    expect(lacking).toEqual([]);
  });
});

test("every refusal and phrase that the code names has a message", () => {
  // `phrase` also words a reason that a screen shows first and the server refuses with later.
  const homes = (maker) => (maker === "phrase" ? ["phrase", "refusal"] : ["refusal"]);
  const missing = sources.flatMap(({ path, code }) =>
    [...code.matchAll(/\b(refuse|new Refusal|phrase)\(\s*"([\w-]+)"/g)]
      .filter(
        ([, maker, name]) => !homes(maker).some((home) => keysFor(path).has(`${home}.${name}`)),
      )
      .map(([, maker, name]) => `${path}: ${maker} ${name}`),
  );
  expect(missing).toEqual([]);
});
