import { type ReactNode, useState } from "react";
import { Segmented } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { PARTY, stashesIn, stashIn, thingsOf, GROUND } from "@/rules/core/things/lookup";
import { stashTitle } from "@/rules/core/things/text";
import { useView, useViewer } from "../hooks";
import type { CharacterProps } from "../slots/slots";
import { useWords } from "../words";
import { Handled, HandlingCost, useHandling } from "./handling";
import { Holdings, TakeEverything } from "./holdings";

interface ThingsProps extends CharacterProps {
  /** A GM's moves are then rulings, and cost the character nothing. */
  ruling?: boolean | undefined;
  /** The stash that it opens at. */
  start?: string;
  onClose: () => void;
}

function Places({ character, start }: ThingsProps): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const { outfit } = useHandling();
  const [wanted, setWanted] = useState(start);
  const nearby = [stashIn(view, GROUND) ?? [], stashesIn(view, "cache", "loot")]
    .flat()
    .filter(({ open, sceneId }) => open && sceneId === view.sceneId)
    .filter(
      ({ id, sort, money }) =>
        id === wanted || sort === "cache" || money + thingsOf(view, outfit, id).length > 0,
    );
  const stashes = character.status === "active" ? [stashIn(view, PARTY) ?? [], nearby].flat() : [];
  const holderId = stashes.find(({ id }) => id === wanted)?.id ?? character.id;
  const takerId = holderId === character.id ? undefined : character.id;
  return (
    <>
      {stashes.length > 0 && (
        <Segmented
          hideLabel
          className="text-sm"
          label={t("things.where")}
          value={holderId}
          onChange={setWanted}
          options={[
            { value: character.id, title: t("things.pockets") },
            ...stashes.map((stash) => ({ value: stash.id, title: localized(stashTitle(stash)) })),
          ]}
        />
      )}
      <HandlingCost />
      <Holdings key={holderId} holderId={holderId} takerId={takerId} />
      {takerId && <TakeEverything fromId={holderId} takerId={takerId} />}
    </>
  );
}

/** A character's pockets, and every stash within their reach. */
export function Things(props: ThingsProps): ReactNode {
  const { character, ruling } = props;
  const { role } = useViewer();
  const rules = ruling && role === "gm";
  return (
    <Handled character={rules || character.status !== "active" ? undefined : character}>
      <Places {...props} />
    </Handled>
  );
}

export function ThingsDialog(props: ThingsProps): ReactNode {
  const { t } = useWords();
  return (
    <Dialog title={t("things.of", { name: props.character.name })} onClose={props.onClose}>
      <Things {...props} />
    </Dialog>
  );
}
