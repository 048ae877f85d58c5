import sharp from "sharp";
import { expect, test } from "vitest";
import { encodeImage } from "./encode";
import { HEIC } from "@/e2e/support/heic";

const plain = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "#f00" } });

/** A small JPEG whose header gives this size. */
async function claiming(width, height, progressive = false) {
  const file = await plain(8, 8).jpeg({ progressive }).toBuffer();
  const frame = file.indexOf(Buffer.from([0xff, progressive ? 0xc2 : 0xc0]));
  file.writeUInt16BE(height, frame + 5);
  file.writeUInt16BE(width, frame + 7);
  return file;
}

test("a phone's photo is turned upright, shrunk, and loses its metadata", async () => {
  const blue = {
    input: { create: { width: 200, height: 200, channels: 3, background: "#00f" } },
    left: 0,
    top: 0,
  };
  const photo = await plain(400, 200)
    .composite([blue])
    .withExif({ IFD0: { Artist: "Home address" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes("Home address")).toBe(true);

  const { width, height, full } = await encodeImage(photo, 100);
  expect([width, height]).toEqual([50, 100]);
  const { format, exif, icc, xmp } = await sharp(full).metadata();
  expect([format, exif, icc, xmp]).toEqual(["webp", undefined, undefined, undefined]);
  const [red, , blueness] = await sharp(full)
    .extract({ left: 40, top: 5, width: 1, height: 1 })
    .raw()
    .toBuffer();
  expect(blueness - red).toBeGreaterThan(200);
});

test.each(["png", "webp", "gif", "avif", "tiff"])(
  "%s is read, and a small picture is not enlarged",
  async (format) => {
    const file = await plain(30, 20).toFormat(format).toBuffer();
    expect(await encodeImage(file)).toMatchObject({ width: 30, height: 20 });
  },
);

test("a long thin picture keeps at least one pixel across", async () => {
  expect(await encodeImage(await plain(20_000, 1).png().toBuffer())).toMatchObject({
    width: 4096,
    height: 1,
  });
});

test.each([
  ["an empty file", ""],
  ["text", "Dear diary"],
  ["an SVG", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'],
])("%s is not an image", async (_, content) => {
  await expect(encodeImage(Buffer.from(content))).rejects.toMatchObject({ code: "not-an-image" });
});

test("a picture that is cut short, or has too many pixels, is refused with the cause", async () => {
  const whole = await plain(600, 600).png({ compressionLevel: 0 }).toBuffer();
  await expect(encodeImage(whole.subarray(0, whole.length / 2))).rejects.toMatchObject({
    code: "image-damaged",
  });

  await expect(encodeImage(HEIC.subarray(0, -40))).rejects.toMatchObject({ code: "image-damaged" });

  const refusal = (file, side) =>
    encodeImage(file, side).catch(({ code, params }) => [code, params.max]);
  expect(await refusal(await claiming(8001, 8000), 2048)).toEqual(["image-too-many-pixels", 64]);
  expect(await refusal(await claiming(16_001, 16_000))).toEqual(["image-too-many-pixels", 256]);
  expect(await refusal(await claiming(16_000, 8001, true))).toEqual(["image-read-whole", 128]);
});

test("a HEIC is read, with its colours", async () => {
  const { width, height, full } = await encodeImage(HEIC);
  expect([width, height]).toEqual([64, 96]);
  const pixels = await sharp(full).removeAlpha().raw().toBuffer();
  expect([pixels[2], pixels.at(-3)].map((level) => level > 200)).toEqual([true, true]);
  expect([pixels[0], pixels.at(-1)].map((level) => level < 50)).toEqual([true, true]);
});

test("a map of 40 × 40 squares at 256 px is taken", async () => {
  const file = await plain(10_240, 10_240).jpeg({ optimiseCoding: false }).toBuffer();
  expect(await encodeImage(file)).toMatchObject({ width: 4096, height: 4096 });
});
