import { type Player, type Scene, scene, type Sketch } from "../testing/scene";
import { startFight } from "./muster";
import { actingFigure, fightIn } from "./order";

/** Starts a fight in just this order, with no roll-offs. */
export function fightInOrder(first: Player, ...rest: Player[]): void {
  const entrants = [first, ...rest].map(({ id }, at) => ({ characterId: id, initiative: 20 - at }));
  first.game.arrange((tx) => startFight(tx, entrants));
}

/** A scene whose characters are already fighting, in the order written. */
export function skirmish<Name extends string>(
  cast: Record<Name, Sketch>,
  options: { seed?: number } = {},
): Scene<Name> {
  const made = scene(cast, options);
  const [first, ...rest] = (Object.keys(cast) as Name[]).map((name): Player => made[name]);
  if (first) fightInOrder(first, ...rest);
  return made;
}

type Seated = Pick<Player, "game">;

export function whoseTurn({ game }: Seated): string | undefined {
  return actingFigure(game.gm.view)?.name;
}

/** The GM ends whichever turn it is. */
export function passTurn({ game }: Seated): void {
  game.gm.send({ type: "turn.end", turnId: fightIn(game.gm.view)?.turnId });
}

/** The GM ends every turn that is left of the round. */
export function passRound({ game }: Seated): void {
  const round = fightIn(game.gm.view)?.round;
  do passTurn({ game });
  while (fightIn(game.gm.view)?.round === round);
}
