import type { ViewOf } from "../records/kind";
import type { Words } from "../words";
import type { Posts } from "./post";

export function postText(shown: ViewOf<Posts>, { t }: Words): string {
  const { author, inCharacter, speaker, text, aside, note, editedAt } = shown;
  const name =
    inCharacter && speaker?.name !== author.name
      ? `${speaker?.name ?? t("table.someone")} (${author.name})`
      : author.name;
  return [
    t("posts.writes", { name, text }),
    aside && `${t("posts.aside")}: ${aside}`,
    note && `${t("posts.noteShown")}: ${note}`,
    editedAt !== null && `(${t("posts.edited")})`,
  ]
    .filter(Boolean)
    .join("\n");
}
