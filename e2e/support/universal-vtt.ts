import sharp, { type Create } from "sharp";
import type { Seat } from "./seats";

type Corner = [x: number, y: number];

export interface Building {
  columns: number;
  rows: number;
  /** Pixels in a square. */
  square: number;
  /** In squares from the picture's corner, as is all the rest. */
  walls: Corner[][];
  doors?: [Corner, Corner][];
  /** Rectangles of colour on a grey floor. */
  paint?: [colour: string, from: Corner, to: Corner][];
}

/** Where the exported part lay in its maker's whole map. */
const ORIGIN = { x: 3, y: 2 };

export async function universalVtt(building: Building): Promise<Buffer> {
  const { columns, rows, square, walls, doors = [], paint = [] } = building;
  const create = (width: number, height: number, background: string): { create: Create } => ({
    create: { width: width * square, height: height * square, channels: 3, background },
  });
  const picture = await sharp(create(columns, rows, "#77736a"))
    .composite(
      paint.map(([colour, [x1, y1], [x2, y2]]) => ({
        input: create(x2 - x1, y2 - y1, colour),
        left: x1 * square,
        top: y1 * square,
      })),
    )
    .png()
    .toBuffer();
  const point = ([x, y]: Corner): object => ({ x: x + ORIGIN.x, y: y + ORIGIN.y });
  const file = {
    format: 0.3,
    resolution: { map_origin: ORIGIN, map_size: { x: columns, y: rows }, pixels_per_grid: square },
    line_of_sight: walls.map((wall) => wall.map(point)),
    portals: doors.map((ends) => ({ bounds: ends.map(point), closed: true })),
    image: picture.toString("base64"),
  };
  return Buffer.from(JSON.stringify(file));
}

export function postMap(
  { client, campaignId }: Seat,
  file: Buffer | string,
  query = "",
): Promise<Response> {
  const body = new Blob([typeof file === "string" ? file : new Uint8Array(file)]);
  return client.fetch(`/api/campaigns/${campaignId}/maps${query}`, { method: "POST", body });
}

/** Three rooms of 6 by 6 squares in a row, with a door between each two. The last is magenta. */
export const THREE_ROOMS: Building = {
  columns: 20,
  rows: 8,
  square: 64,
  walls: [
    [
      [1, 1],
      [19, 1],
      [19, 7],
      [1, 7],
      [1, 1],
    ],
    ...[7, 13].flatMap((x): Corner[][] => [
      [
        [x, 1],
        [x, 3],
      ],
      [
        [x, 4],
        [x, 7],
      ],
    ]),
  ],
  doors: [
    [
      [7, 3],
      [7, 4],
    ],
    [
      [13, 3],
      [13, 4],
    ],
  ],
  paint: [
    ["#4f7a52", [1, 1], [7, 7]],
    ["#ff00ff", [13, 1], [19, 7]],
  ],
};

/** How many pixels are anything like that magenta, the transparent ones included. */
export async function magentaIn(picture: Buffer): Promise<number> {
  const pixels = await sharp(picture).removeAlpha().raw().toBuffer();
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    const [red = 0, green = 0, blue = 0] = pixels.subarray(at, at + 3);
    if (Math.min(red, blue) - green > 40) count++;
  }
  return count;
}
