import { build } from "esbuild";
import { expect, test } from "vitest";

/** Every file that the table's screens can load, lazily or not, with what it imports. */
async function browserFiles() {
  const { metafile } = await build({
    entryPoints: [
      "client/compose.ts",
      "client/shell/table-provider.tsx",
      "client/shell/table-screen.tsx",
    ],
    bundle: true,
    write: false,
    metafile: true,
    packages: "external",
    outdir: "unused",
  });
  return metafile.inputs;
}

test("no screen at the table brings Zod to the browser", async () => {
  const files = Object.entries(await browserFiles());
  const importers = (wanted) =>
    files
      .filter(([, { imports }]) => imports.some(({ path }) => path === wanted))
      .map(([file]) => file);
  const withZod = importers("zod");
  const doors = withZod.flatMap((file) =>
    importers(file)
      .filter((by) => !withZod.includes(by))
      .map((by) => `${by} → ${file}`),
  );

  expect(files.length).toBeGreaterThan(100);
  expect(doors).toEqual([]);
});
