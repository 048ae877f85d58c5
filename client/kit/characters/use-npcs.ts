import { useLocale } from "next-intl";
import { useLocalized } from "@/client/i18n/hooks";
import type { Characters, CharacterView } from "@/rules/core/characters/character";
import type { Stance } from "@/rules/core/characters/stance";
import { templateSubject } from "@/rules/core/notes/lookup";
import { useFromView } from "../hooks";
import { useTemplates } from "./use-templates";

/** A ready-made foe, or one of the GM's own. */
export interface Npc {
  /** Unique, and what a note on it is about. */
  subject: string;
  name: string;
  blurb?: string;
  stance: Stance;
  origin: { templateId: string } | { copyOf: string };
  character?: CharacterView;
  /** They have been in play, and come back as they left it. */
  returns?: boolean;
}

export function useNpcs(): { npcs: Npc[] } & Omit<ReturnType<typeof useTemplates>, "data"> {
  const locale = useLocale();
  const localized = useLocalized();
  const { data = [], ...request } = useTemplates();
  const library = useFromView((view) =>
    view.all<Characters>("character").filter(({ status }) => status === "library"),
  );

  // One who is no foe comes back in place of their original, so they are listed once.
  const isTwin = ({ offstage, stance, libraryId }: CharacterView): boolean =>
    offstage && stance !== "hostile" && library.some(({ id }) => id === libraryId);
  const own = library
    .filter((each) => !isTwin(each))
    .map((character) => ({
      subject: character.id,
      name: character.name,
      stance: character.stance,
      origin: { copyOf: character.id },
      character,
      returns:
        character.offstage ||
        library.some((each) => isTwin(each) && each.libraryId === character.id),
    }));
  const readyMade = data
    .filter(({ npc }) => npc)
    .map(({ id, name, blurb }): Npc => ({
      subject: templateSubject(id),
      stance: "hostile",
      name: localized(name),
      blurb: localized(blurb),
      origin: { templateId: id },
    }));
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return { npcs: [...own.sort((a, b) => compare(a.name, b.name)), ...readyMade], ...request };
}
