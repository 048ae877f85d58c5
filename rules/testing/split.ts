import { scenes } from "@/rules/core/scenes/scene";
import type { Game } from "./game";

/** The GM makes a scene with these characters in it. Returns its id. */
export function split(game: Game, name: string, cast: { id: string }[], more: object = {}): string {
  game.gm.send({ type: "scene.add", name, characterIds: cast.map(({ id }) => id), ...more });
  return game.reader.all(scenes).find((scene) => scene.name === name)?.id ?? "";
}
