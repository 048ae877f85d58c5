import { expect, test } from "vitest";
import { scene } from "../testing/scene";
import { usualOpposition } from "./opposition";

test.each([
  [{ skill: "stealth" }, { skill: "observation" }],
  [{ skill: "athletics" }, { skill: "athletics" }],
  [{ skill: "intimidation" }, { attribute: "confidence" }],
  [{ skill: "medicine" }, { attribute: "education" }],
  [{ attribute: "agility" }, { attribute: "agility" }],
])("[opposed] %o is usually met with %o", (rolled, answer) => {
  expect(usualOpposition(scene({}).gm.view, rolled)).toEqual(answer);
});
