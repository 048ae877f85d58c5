import type { Locale } from "@/rules/core/localized";
import { resolverOf } from "@/rules/core/pages/links";
import { attachments } from "@/rules/core/pages/page";
import type { UploadedImage } from "@/rules/core/prep/image-limits";
import type { Reader } from "@/rules/core/records/reader";
import { PAGE_ROLES, PICTURE_ROLES, type Role } from "@/rules/core/scenario/files";
import type { PreviewedFile } from "@/rules/core/scenario/report";
import type { AnyCommand } from "@/rules/registry";
import type { Plan } from "./plan";
import { portraitLinks } from "./suggesting";

export type ImportCommand = Extract<AnyCommand, { type: "scenario.import" }>;

/** Nothing, for one that has long been what it is. */
function becoming<Of extends Role>(file: PreviewedFile, among: readonly Of[]): Of | undefined {
  return file.roles.length > 1 ? among.find((role) => role === file.role) : undefined;
}

/** `imageOf` gives a new or changed picture's image, by its file's path. */
export function commandFor(
  state: Reader,
  plan: Plan,
  locale: Locale,
  imageOf: (path: string) => UploadedImage | undefined,
): ImportCommand {
  const pictures = plan.pictures.flatMap((planned) => {
    const { id, at: path, file } = planned;
    const known = state.find(attachments, id ?? "");
    const kept = known?.source && { ...known.source, id: known.imageId };
    const image = planned.state === "same" ? kept : imageOf(file.path);
    if (!image) return [];
    const source = { digest: file.digest, width: image.width, height: image.height };
    return { id, path, imageId: image.id, source, becomes: becoming(planned, PICTURE_ROLES) };
  });
  const resolve = resolverOf(pictures);
  const pages = plan.pages.map((planned) => {
    const { id, at: path, place: importedFrom, file } = planned;
    const { text, encoding } = file;
    const becomes = becoming(planned, PAGE_ROLES);
    const portrait = (becomes === "npc" ? portraitLinks(path, text) : [])
      .map((target) => resolve(target, path)?.imageId)
      .find(Boolean);
    return { id, path, text, importedFrom, encoding, becomes, portrait };
  });
  return { type: "scenario.import", pages, pictures, locale };
}
