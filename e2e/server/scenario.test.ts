import iconv from "iconv-lite";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { exportFile, linesOf } from "../support/campaign-file";
import { bringFolder, takeFolder, zipOf } from "../support/folder";
import { smallPicture } from "../support/raw-calls";
import { runningServer } from "../support/running-server";
import { openTable, registerGm } from "../support/seats";
import { DATABASES } from "../support/server";

const FERRY = {
  "Паром/Начало.md":
    "\uFEFF---\r\naliases: [Пролог]\r\n---\r\nСм. [[причал#Будка]] и [[Развязка]].\r\n",
  "Паром/Места/Причал.md": "![[план.png|200]]\n\n## Будка\n\n[[Пролог]], [он](../Люди/Бакенщик.md)",
  "Паром/Люди/Бакенщик.md": iconv.encode("Зажигает огни на реке.\r\n", "windows-1251"),
  "Паром/Раздатка/Билет.md": Buffer.from("\uFEFFВ один конец. %%Подделка.%%", "utf16le"),
  "Паром/Карты/план.png": await smallPicture(),
  "Паром/.obsidian/app.json": "{}",
  "__MACOSX/Паром/._Начало.md": "\0\0",
};

async function viewsOf(seat, wanted) {
  const { records } = await seat.snapshot();
  return records.filter(({ kind }) => kind === wanted).map(({ view }) => view);
}

async function imagesOf(gm) {
  return linesOf(await exportFile(gm)).filter((line) => line.startsWith('{"line":"image"'));
}

/** Rewrites a field of every entry in a zip's directory. */
function tampered(zip, change) {
  const copy = Buffer.from(zip);
  const next = (from) => copy.indexOf("PK\x01\x02", from, "latin1");
  for (let at = next(0); at >= 0; at = next(at + 4)) change(copy.subarray(at));
  return copy;
}

describe.each(DATABASES)("a scenario's folder on %s", (database) => {
  const running = runningServer({ database });

  test("comes in as pages, an NPC, a handout and a map, and goes out byte for byte", async () => {
    const gm = await openTable(running());
    const vera = await gm.seatGuest("Vera");
    const before = await vera.snapshot();
    const report = {
      pages: 4,
      pictures: 1,
      skipped: [],
      brokenLinks: [{ path: "Паром/Начало.md", target: "Развязка" }],
    };
    expect(await bringFolder(gm, zipOf(FERRY), { preview: true })).toMatchObject(report);
    expect(await viewsOf(gm, "page")).toEqual([]);
    expect(await imagesOf(gm)).toEqual([]);

    expect(await bringFolder(gm, zipOf(FERRY))).toEqual(report);
    expect(await bringFolder(gm, zipOf(FERRY)), "again").toEqual(report);
    expect(await viewsOf(gm, "character")).toMatchObject([{ name: "Бакенщик", status: "library" }]);
    expect(await viewsOf(gm, "map")).toMatchObject([{ name: "план", width: 64 }]);
    expect(await imagesOf(gm)).toHaveLength(1);
    expect((await vera.snapshot()).records).toEqual(before.records);

    const [handout] = await viewsOf(gm, "handout");
    await gm.command({ type: "handout.show", handoutId: handout.id });
    expect(await viewsOf(vera, "handout")).toMatchObject([{ text: "В один конец." }]);

    const { "Паром/Карты/план.png": picture, ...texts } = await takeFolder(gm);
    const sent = Object.entries(FERRY).filter(([path]) => /^Паром.*md$/.test(path));
    expect(texts).toEqual(
      Object.fromEntries(sent.map(([path, text]) => [path, Buffer.from(text)])),
    );
    expect(await sharp(picture).metadata()).toMatchObject({ format: "png", width: 64 });
  });
});

describe("a scenario's folder", () => {
  const running = runningServer();
  let marina;
  beforeAll(async () => {
    marina = await registerGm(running());
  }, 120_000);

  test("keeps the names that Windows and macOS write into a zip", async () => {
    const gm = await openTable(marina);
    const names = [
      iconv.encode("Дело\\Чердак.md", "cp866"),
      iconv.encode("Дело/", "cp866"),
      Buffer.from("Дело/Старый двор.md".normalize("NFD")),
    ];
    const standIns = names.map(({ length }, index) => "WXYZ"[index].repeat(length));
    const plain = zipOf(Object.fromEntries(standIns.map((name) => [name, "[[Старый двор]]"])));
    const zip = standIns.reduce(
      (bytes, name, index) => bytes.replaceAll(name, names[index].toString("latin1")),
      plain.toString("latin1"),
    );
    const report = await bringFolder(gm, Buffer.from(zip, "latin1"));
    expect(report).toMatchObject({ skipped: [], brokenLinks: [] });
    expect(Object.keys(await takeFolder(gm))).toEqual(["Дело/Старый двор.md", "Дело/Чердак.md"]);
  });

  test("loses only its odd files, and names each", async () => {
    const gm = await openTable(marina);
    const zip = zipOf({
      "a/Good.md": "Fine",
      "a/Empty.md": "",
      "a/good.markdown": "A twin",
      "../Out.md": "Escapes",
      "a/Rules.pdf": "%PDF",
      "a/Binary.md": new Uint8Array([1, 0, 2, 0, 0]),
      "a/Long.md": "я".repeat(200_001),
      "a/Torn.png": (await smallPicture()).subarray(0, 60),
      "a/Locked.md": "Locked",
      "a/Rotten.md": "Rotten",
      "a/Swells.md": "Larger than it says. ".repeat(50_000),
    });
    const odd = tampered(zip, (entry) => {
      const name = entry.toString("latin1", 46, 54);
      if (name === "a/Locked") entry[8] |= 1;
      if (name === "a/Rotten") entry[16] ^= 1;
      if (name === "a/Swells") entry.writeUInt32LE(10, 24);
    });
    for (const preview of [true, false]) {
      const { pages, pictures, skipped } = await bringFolder(gm, odd, { preview });
      expect({ pages, pictures }).toEqual({ pages: 2, pictures: 0 });
      expect(skipped.map(({ reason }) => reason).sort()).toEqual(
        "damaged damaged kind locked long name not-text picture twin".split(" "),
      );
    }
  });

  test("leaves nothing behind when it is refused", async () => {
    const gm = await openTable(marina);
    const picture = await smallPicture();
    const many = (count, name, content) =>
      Object.fromEntries(Array.from({ length: count }, (_, at) => [name(at), content]));
    const maps = many(201, (at) => `${at}.png`, picture);
    const roles = many(201, (at) => `${at}.png`, "map");
    const before = await gm.snapshot();
    const attempts = {
      "folder-not-zip": [zipOf(FERRY).subarray(0, -40)],
      "folder-too-large": [tampered(zipOf(FERRY), (entry) => entry.writeUInt32LE(2 ** 27, 24))],
      "folder-too-many": [zipOf(many(20_001, (at) => `${at}.txt`, ""))],
      "page-limit": [zipOf(many(5_001, (at) => `${at}.md`, ""))],
      "map-limit": [zipOf({ ...FERRY, ...maps }), { choices: { roles } }],
    };
    for (const [code, [zip, asking]] of Object.entries(attempts)) {
      expect((await bringFolder(gm, zip, asking)).refusal).toBe(code);
    }
    expect(await gm.snapshot()).toEqual(before);
    expect(await imagesOf(gm)).toEqual([]);

    await gm.api.campaign.archive.mutate({ campaignId: gm.campaignId });
    expect((await bringFolder(gm, zipOf(FERRY))).refusal).toBe("campaign-archived");
  });

  test("sent twice at once, is there once", async () => {
    const gm = await openTable(marina);
    await Promise.all([1, 2].map(() => bringFolder(gm, zipOf(FERRY))));
    expect(await viewsOf(gm, "page")).toHaveLength(4);
    expect(await viewsOf(gm, "character")).toHaveLength(1);
    expect(await imagesOf(gm)).toHaveLength(1);
  });

  test("of two thousand pages is one commit, of which a player gets nothing", async () => {
    const gm = await openTable(marina);
    const vera = await gm.seatGuest("Vera");
    const before = await vera.snapshot();
    const files = Array.from({ length: 2_000 }, (_, at) => [
      `Город/${at % 40}/Дом ${at}.md`,
      `[[дом ${(at + 1) % 2_000}]] ${"Окна выходят во двор. ".repeat(50)}`,
    ]);
    const report = await bringFolder(gm, zipOf(Object.fromEntries(files)));
    expect(report).toEqual({ pages: 2_000, pictures: 0, skipped: [], brokenLinks: [] });
    expect((await gm.snapshot()).seq).toBe(before.seq + 1);
    expect({ ...(await vera.snapshot()), seq: 0 }).toEqual({ ...before, seq: 0 });
  });
});
