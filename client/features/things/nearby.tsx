import { Archive, Store } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useSlots, useView } from "@/client/kit/hooks";
import { type CharacterProps, lazily } from "@/client/kit/slots/slots";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import type { Characters } from "@/rules/core/characters/character";
import type { Stash } from "@/rules/core/things/stash";
import { stashTitle } from "@/rules/core/things/text";
import { holdsAnything, isHaggling, isLooting, openHere } from "./here";

const ThingsDialog = lazily(
  async () => (await import("@/client/kit/things/things-dialog")).ThingsDialog,
);
const Shop = lazily(async () => (await import("./shop")).Shop);

/** The traders and the stashes that a character can walk up to. */
export function Nearby({ character }: CharacterProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const slots = useSlots();
  const { isDown } = slots;
  const [openId, setOpenId] = useState<string>();
  const close = (): void => setOpenId(undefined);
  const { id: characterId } = character;
  const waiting = isHaggling(view, characterId);
  const mayTrade = !waiting && !slots.isFighting?.(view, characterId);
  const looting = isLooting(view, character, slots);
  function isWorthALook(stash: Stash): boolean {
    const { sort, ownerId, passed } = stash;
    const trader = view.find<Characters>("character", ownerId ?? "");
    if (sort === "stock")
      return mayTrade && !!trader && !trader.lost && trader !== character && !isDown?.(trader);
    if (sort === "loot" && looting && !passed.includes(characterId)) return false;
    return sort === "cache" || holdsAnything(view, stash);
  }
  const here = openHere(view);
  const open = here.find(({ id }) => id === openId);
  const offered = isDown?.(character) ? [] : here.filter(isWorthALook);
  return (
    <>
      {waiting && (
        <div className={`${cardClass()} flex items-center justify-between gap-2 py-1.5`}>
          <p role="status" className="text-sm">
            {t("trade.waiting")}
          </p>
          <CommandButton className="text-sm" command={{ type: "trade.withdraw", characterId }}>
            {t("trade.withdraw")}
          </CommandButton>
        </div>
      )}
      {offered.length > 0 && (
        <div className="flex flex-wrap gap-2 text-sm *:grow">
          {offered.map((stash) => {
            const shop = stash.sort === "stock";
            const Icon = shop ? Store : Archive;
            return (
              <Button key={stash.id} onClick={() => setOpenId(stash.id)}>
                <Icon aria-hidden size={16} className="shrink-0" />
                {shop ? t("trade.with", { name: stash.name }) : localized(stashTitle(stash))}
              </Button>
            );
          })}
        </div>
      )}
      <Suspense>
        {open?.sort === "stock" && <Shop character={character} stock={open} onClose={close} />}
        {open && open.sort !== "stock" && (
          <ThingsDialog character={character} start={open.id} onClose={close} />
        )}
      </Suspense>
    </>
  );
}
