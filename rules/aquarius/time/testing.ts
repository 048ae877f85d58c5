import type { Player } from "../testing/scene";
import { timeIn } from "./calendar";

type Seated = Pick<Player, "game">;

export function timeAt({ game }: Seated): number {
  return timeIn(game.gm.view);
}

/** The GM moves the clock, with every check rolled in bulk. */
export function skip(seated: Seated, seconds: number, checks: "roll" | "stop" = "roll"): void {
  seated.game.gm.send({ type: "clock.advance", from: timeAt(seated), seconds, checks });
}

/** The GM moves the clock as far as the first check. */
export function wait(seated: Seated, seconds: number): void {
  skip(seated, seconds, "stop");
}

/** The GM sends a command that takes a list of characters, for this one. */
export function befalls({ game, id }: Player, type: string, input: object): void {
  game.gm.send({ type, characterIds: [id], ...input });
}
