import { expect, test } from "vitest";
import { figureIn } from "../characters/cast";
import { scene } from "../testing/scene";
import { triage } from "./triage";

test("[special-actions] a healer is offered companions' wounds, worst first, then strangers' worst", () => {
  const { vera, gleb, dog } = scene({ vera: {}, gleb: {}, dog: { npc: true } });
  for (const [who, severities] of [
    [dog, ["light", "mortal"]],
    [vera, ["medium"]],
    [gleb, ["light", "mortal", "light"]],
  ]) {
    for (const severity of severities) who.isRuled("wound.add", { severity });
  }
  const { view } = vera.seat;
  const cases = triage(view, figureIn(view, vera.id));
  expect(cases.map(({ patient, wound, urgent }) => [patient.name, wound.severity, urgent])).toEqual(
    [
      ["gleb", "mortal", true],
      ["vera", "medium", false],
      ["gleb", "light", false],
      ["dog", "mortal", false],
    ],
  );
});
