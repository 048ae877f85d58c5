import type { ReactNode } from "react";
import { castOf } from "@/rules/core/characters/cast";
import type { Characters } from "@/rules/core/characters/character";
import { byStance } from "@/rules/core/characters/stance";
import type { Lot } from "@/rules/core/things/item";
import { GROUND, PARTY, stashesIn, stashIn } from "@/rules/core/things/lookup";
import { stashTitle } from "@/rules/core/things/text";
import { CommandButton } from "../command-button";
import { useSlots, useView } from "../hooks";
import { useWords } from "../words";
import { useHandling } from "./handling";

export type Goods = { things: Lot[] } | { money: number } | { all: true };

interface MoveButtonProps {
  fromId: string;
  toId: string;
  goods: Goods | null;
  onDone?: (() => void) | undefined;
  large?: boolean;
  /** For a screen reader, which needs the thing named. */
  label?: string;
  children: ReactNode;
}

export function MoveButton(props: MoveButtonProps): ReactNode {
  const { fromId, toId, goods, onDone, large, label, children } = props;
  const { effort, reason } = useHandling();
  return (
    <CommandButton
      aria-label={label}
      variant={large ? "primary" : "plain"}
      size={large ? "large" : "normal"}
      command={goods && !reason ? { type: "item.move", fromId, toId, ...goods, ...effort } : null}
      onDone={onDone}
    >
      {children}
    </CommandButton>
  );
}

export const BUTTONS = "flex flex-wrap gap-2 text-sm *:grow empty:hidden";

/** A button for everyone here and every stash that something could be handed to. */
export function Destinations(
  props: Pick<MoveButtonProps, "fromId" | "goods" | "onDone">,
): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { isDead } = useSlots();
  const { fromId } = props;
  const owner = view.find<Characters>("character", fromId);
  if (owner && owner.status !== "active") return null;
  const people = castOf(view).filter((each) => !isDead?.(each) && !each.lost);
  const fixed = [PARTY, GROUND].flatMap((id) => stashIn(view, id) ?? []);
  const others =
    view.viewer.role === "gm" ? stashesIn(view, "cache", "stock") : stashesIn(view, "cache");
  const places = [
    ...people.sort(byStance).map(({ id, name }) => ({ id, title: name })),
    ...[...fixed, ...others.filter(({ sceneId }) => sceneId === view.sceneId)].map((stash) => ({
      id: stash.id,
      title: stash.sort === "ground" ? t("things.drop") : localized(stashTitle(stash)),
    })),
  ];
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-xs text-quiet">{t("things.giveTo")}</legend>
      <div className={BUTTONS}>
        {places
          .filter(({ id }) => id !== fromId)
          .map(({ id, title }) => (
            <MoveButton key={id} {...props} toId={id}>
              {title}
            </MoveButton>
          ))}
      </div>
    </fieldset>
  );
}
