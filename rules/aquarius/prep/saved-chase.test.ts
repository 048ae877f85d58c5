import { expect, test } from "vitest";
import { characters } from "@/rules/core/characters/character";
import { encounters } from "@/rules/core/prep/encounters";
import { Game } from "@/rules/testing/game";
import { refusalOf } from "@/rules/testing/refusal-of";
import { aquarius } from "..";

function chaseOf(party, setup) {
  const game = new Game(aquarius, { seed: 1 });
  for (const templateId of party) game.gm.send({ type: "character.add", templateId });
  const foes = [
    { templateId: "thug", name: "Thug", count: 2 },
    { templateId: "courier", name: "Courier" },
  ];
  const vehicles = { partyVehicle: "small-car", foeVehicle: "lorry" };
  game.gm.send({
    type: "encounter.save",
    name: "Docks",
    kind: "chase",
    foes,
    setup: { ...vehicles, ...setup },
  });
  game.gm.send({ type: "encounter.start", encounterId: game.reader.all(encounters)[0].id });

  const [{ quarry, pursuers, road }] = game.gm.view.all("chase");
  const aboard = (car) =>
    [car.driverId, ...car.passengerIds].map((id) => game.reader.get(characters, id).name);
  return { road, cars: [quarry, ...pursuers].map((car) => [aboard(car), car.speed, car.gap]) };
}

test("each side's best driver takes the wheel, no faster than the vehicle goes", () => {
  expect(chaseOf(["doctor", "driver"], { speed: 100, gap: 70, road: ["wet"] })).toEqual({
    road: ["wet"],
    cars: [
      [["Courier", "Thug 1", "Thug 2"], 90, 0],
      [["Gleb", "Irina"], 100, 70],
    ],
  });
});

test("foes who pursue are dealt among their vehicles", () => {
  expect(chaseOf(["driver"], { quarry: "party", pursuers: 2 }).cars).toEqual([
    [["Gleb"], 60, 0],
    [["Courier", "Thug 2"], 60, 50],
    [["Thug 1"], 60, 50],
  ]);
});

test("with no party there is no chase", () => {
  expect(refusalOf(() => chaseOf([], {}))).toBe("encounter-no-party");
});
