import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { insertImage } from "@/db/queries/images";
import type { Locale } from "@/rules/core/localized";
import { PACKAGE_ROOT } from "@/server/paths";
import type { Services } from "@/server/services";
import type { Founding } from "@/server/table/founding";
import { newId } from "@/server/table/ids";

/** The demos' maps are our own and small, so they are stored as they are, with no decoding. */
export const DEMO_MAP = { width: 1600, height: 1000 };

export async function createDemo(
  { tables, database, messages }: Services,
  { ruleset, founder }: Omit<Founding, "name">,
  locale: Locale,
): Promise<{ id: string }> {
  const webp = await readFile(join(PACKAGE_ROOT, "public", "demo", `${ruleset}.webp`));
  const map = { ...DEMO_MAP, full: webp, thumb: webp };
  const name = messages.format(locale, "people.demo.name", { id: ruleset }) ?? ruleset;
  const { id } = await tables.create({ name, ruleset, founder });
  try {
    const imageId = newId();
    await insertImage(database.db, { ...map, campaignId: id, id: imageId });
    await tables.serve(id, {
      type: "demo.build",
      locale,
      imageId,
      width: map.width,
      height: map.height,
    });
    return { id };
  } catch (error) {
    await tables.remove(id);
    throw error;
  }
}
