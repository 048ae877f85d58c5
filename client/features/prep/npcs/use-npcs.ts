import { useLocale } from "next-intl";
import { useLocalized } from "@/client/i18n/hooks";
import { useTemplates } from "@/client/kit/characters/use-templates";
import { useFromView } from "@/client/kit/hooks";
import type { Characters, CharacterView } from "@/rules/core/characters/character";

/** A ready-made foe, or one of the GM's own. */
export interface Npc {
  /** Unique, and what a note on it is about. */
  subject: string;
  name: string;
  blurb?: string;
  origin: { templateId: string } | { copyOf: string };
  character?: CharacterView;
}

export function useNpcs(): { npcs: Npc[]; error: string | undefined } {
  const locale = useLocale();
  const localized = useLocalized();
  const { data = [], error } = useTemplates();
  const library = useFromView((view) =>
    view.all<Characters>("character").filter(({ status }) => status === "library"),
  );

  const own = library.map((character) => ({
    subject: character.id,
    name: character.name,
    origin: { copyOf: character.id },
    character,
  }));
  const readyMade = data
    .filter(({ npc }) => npc)
    .map(({ id, name, blurb }) => ({
      subject: `template:${id}`,
      name: localized(name),
      blurb: localized(blurb),
      origin: { templateId: id },
    }));
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return { npcs: [...own.sort((a, b) => compare(a.name, b.name)), ...readyMade], error };
}
