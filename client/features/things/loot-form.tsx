import { type ReactNode, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useView } from "@/client/kit/hooks";
import { useHandling } from "@/client/kit/things/handling";
import { Money } from "@/client/kit/things/money";
import { ThingFace } from "@/client/kit/things/thing-face";
import { useWords } from "@/client/kit/words";
import { Checkbox } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { PinnedActions } from "@/client/ui/pinned-actions";
import type { CharacterView } from "@/rules/core/characters/character";
import { hasHiddenToken } from "@/rules/core/map/distance";
import { MONEY, moneyOf, stockOf, thingsOf } from "@/rules/core/things/lookup";
import type { AnyCommand } from "@/rules/registry";

interface Kept {
  characterId: string;
  thingId: string;
}

interface LootFormProps {
  characters: CharacterView[];
  onClose: () => void;
}

/** The GM's look at what is there. Whatever is unticked stays with its owner, unseen. */
export function LootForm({ characters, onClose }: LootFormProps): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { outfit } = useHandling();
  const [keep, setKeep] = useState<Kept[]>([]);
  const opening = (characterIds: string[]): AnyCommand | null =>
    characterIds.length > 0 ? { type: "loot.open", characterIds, keep } : null;
  const inSight = characters.filter(({ id }) => !hasHiddenToken(view, id));
  const together = inSight.length > 0 ? inSight : characters;

  function tick(characterId: string, thingId: string, label: ReactNode): ReactNode {
    const others = keep.filter(
      (each) => each.characterId !== characterId || each.thingId !== thingId,
    );
    return (
      <Checkbox
        key={thingId}
        label={<span className="flex items-center gap-2">{label}</span>}
        checked={others.length === keep.length}
        onChange={(shown) => setKeep(shown ? others : [...others, { characterId, thingId }])}
      />
    );
  }

  return (
    <>
      <p className="text-sm text-quiet">{t("loot.hint")}</p>
      {characters.map(({ id, name }) => (
        <section key={id} aria-label={name} className="border-t pt-2">
          <div className="flex items-center justify-between gap-2">
            <Heading as="h3" size="small">
              {name}
            </Heading>
            {characters.length > 1 && (
              <CommandButton className="text-sm" command={opening([id])} onDone={onClose}>
                {t("loot.openOne")}
              </CommandButton>
            )}
          </div>
          {hasHiddenToken(view, id) && <p className="text-sm text-secret">{t("loot.unseen")}</p>}
          {[id, stockOf(view, id)?.id ?? ""]
            .flatMap((holderId) => thingsOf(view, outfit, holderId))
            .map((thing) => tick(id, thing.id, <ThingFace thing={thing} />))}
          {moneyOf(view, id) > 0 && tick(id, MONEY, <Money amount={moneyOf(view, id)} />)}
        </section>
      ))}
      <PinnedActions>
        <CommandButton
          variant="primary"
          size="large"
          command={opening(together.map(({ id }) => id))}
          onDone={onClose}
        >
          {together.length < characters.length
            ? t("loot.openSeen")
            : t("loot.open", { count: characters.length })}
        </CommandButton>
      </PinnedActions>
    </>
  );
}
