import { expect, test } from "vitest";
import { shortName } from "./numbered-name";

test.each([
  ["Bandit 12", "Bandit 12"],
  ["Mercenary of the Black Sunflower 12", "Mercenary of the Black… 12"],
  ["Konstantin Voskresensky-Zaozyorny", "Konstantin Voskresensky-Zaozyorny"],
])("%s is listed as %s", (name, listed) => {
  expect(shortName(name)).toBe(listed);
});
