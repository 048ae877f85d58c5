import { z } from "zod";
import { defineCollection } from "../records/kind";
import { idSchema } from "../schemas";
import { digestOf } from "./digest";
import { PAGE_LIMITS } from "./limits";
import { titleOf } from "./paths";

const pathSchema = z.string().min(1).max(PAGE_LIMITS.path);

const pageSchema = z.object({
  id: idSchema,
  /** With its folders and its extension. */
  path: pathSchema,
  /** As it was written, line endings and all. */
  text: z.string().max(PAGE_LIMITS.characters),
  /** Grows with each change of the text. An editor names the one that it began from. */
  revision: z.number(),
  bytes: z.number(),
  aliases: z.array(z.string()),
  /** The file that it was last imported from, and the digest of that file's text. */
  source: z
    .object({ path: pathSchema, digest: z.string(), encoding: z.string().max(20).optional() })
    .nullable(),
  /** What it is the GMs' note on: the id of an NPC, an encounter or a map. */
  subject: idSchema.nullable(),
  /** The handout whose text it is. */
  handoutId: idSchema.nullable(),
});
export type Page = z.infer<typeof pageSchema>;

/** Its text is in no snapshot or frame: it is fetched when the page is opened. */
export const pages = defineCollection({
  kind: "page",
  schema: pageSchema,
  view: ({ id, path, revision, aliases, subject, handoutId }, { viewer }) =>
    viewer.role === "gm"
      ? { id, path, title: titleOf(path), revision, aliases, subject, handoutId }
      : null,
});
export type Pages = typeof pages;
export type PageHead = NonNullable<ReturnType<Pages["view"]>>;

/** Whether an import over it would lose something that was written here. */
export function isEditedHere({ source, text }: Page): boolean {
  return source?.digest !== digestOf(text);
}

/** A picture that pages name by its path. */
export const attachments = defineCollection({
  kind: "attachment",
  schema: z.object({
    id: idSchema,
    path: pathSchema,
    imageId: idSchema,
    /** For one that was imported: its file's digest, and its image's size. */
    source: z.object({ digest: z.string(), width: z.number(), height: z.number() }).optional(),
  }),
  view: ({ id, path, imageId }, { viewer }) =>
    viewer.role === "gm" ? { id, path, imageId } : null,
});
export type Attachments = typeof attachments;
