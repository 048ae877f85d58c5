import type { Sitter } from "@/rules/testing/sitter";
import { mapOnTable } from "./distance";
import type { Point } from "./geometry";
import type { Maps } from "./records";
import { knowsPlace } from "./walls/route";

type Metres = [x: number, y: number];

export function at(x: number, y: number): Point {
  return { x: x * 50, y: y * 50 };
}

/** A blank grid of 30 by 20 m on the GM's table, with everything given in metres. */
export class Floor {
  readonly mapId: string;

  constructor(private readonly gm: Sitter) {
    gm.send({ type: "map.add", name: "Depot", ground: { columns: 30, rows: 20, metres: 1 } });
    this.mapId = gm.view.all<Maps>("map").at(-1)?.id ?? "";
    this.send({ type: "map.show" });
  }

  send(command: object, from = this.gm): void {
    from.send({ mapId: this.mapId, ...command });
  }

  draw(kind: string, points: Metres[], cover?: string): void {
    this.send({ type: "wall.add", kind, points: points.map((point) => at(...point)), cover });
  }

  /** Two rooms, from x = 2 to 10 and on to 18, with a shut door between. Returns the door's id. */
  twoRooms(): string {
    this.draw("wall", [
      [2, 2],
      [18, 2],
      [18, 10],
      [2, 10],
      [2, 2],
    ]);
    this.draw("wall", [
      [10, 2],
      [10, 10],
    ]);
    this.draw("door", [
      [10, 5],
      [10, 6],
    ]);
    return mapOnTable(this.gm.view)?.doors.at(-1)?.id ?? "";
  }

  move(characterId: string, to: Metres, from = this.gm, via: Metres[] = []): void {
    this.send(
      { type: "token.move", characterId, ...at(...to), via: via.map((each) => at(...each)) },
      from,
    );
  }

  isKnownTo({ view }: Sitter, ...place: Metres): boolean {
    const map = mapOnTable(view);
    return map !== undefined && knowsPlace(view, map, at(...place));
  }
}
