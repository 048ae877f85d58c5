import sharp from "sharp";
import { expect, test } from "vitest";
import { encodeImage } from "./encode";

const plain = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: "#f00" } });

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

  const claiming = await plain(8, 8).jpeg().toBuffer();
  const frame = claiming.indexOf(Buffer.from([0xff, 0xc0]));
  claiming.writeUInt16BE(8001, frame + 5);
  claiming.writeUInt16BE(8000, frame + 7);
  await expect(encodeImage(claiming)).rejects.toMatchObject({
    code: "image-too-many-pixels",
    params: { max: 64 },
  });
});
