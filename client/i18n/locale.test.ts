import { expect, test } from "vitest";
import { chooseLocale } from "./locale";

test.each([
  [undefined, "ru-RU,ru;q=0.9,en;q=0.8", "ru"],
  [undefined, "uk,en;q=0.5, RU;q=0.7", "ru"],
  [undefined, "de,ru;q=0", "en"],
  [undefined, null, "en"],
  ["en", "ru", "en"],
  ["xx", "ru", "ru"],
])("cookie %s and header %s give %s", (cookie, header, locale) => {
  expect(chooseLocale(cookie, header)).toBe(locale);
});
