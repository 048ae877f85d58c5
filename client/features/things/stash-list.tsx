import { type ReactNode, useState } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { useTextDraft } from "@/client/kit/drafts";
import { useCommand, useView } from "@/client/kit/hooks";
import { BUTTONS, MoveButton } from "@/client/kit/things/destinations";
import { Handled, useHandling } from "@/client/kit/things/handling";
import { Holdings } from "@/client/kit/things/holdings";
import { useMoneyText } from "@/client/kit/things/money";
import { useWords } from "@/client/kit/words";
import { Button } from "@/client/ui/button";
import { TextField } from "@/client/ui/fields";
import { Heading } from "@/client/ui/headings";
import { OptionCard } from "@/client/ui/option";
import type { Characters } from "@/rules/core/characters/character";
import { LIMITS } from "@/rules/core/limits";
import type { Scenes } from "@/rules/core/scenes/scene";
import { GROUND, PARTY, stashesIn, stashIn, thingsOf } from "@/rules/core/things/lookup";
import type { Stash } from "@/rules/core/things/stash";
import { stashTitle } from "@/rules/core/things/text";
import { Trader } from "./trader";

function StashEditor({ stash }: { stash: Stash }): ReactNode {
  const { t } = useWords();
  const view = useView();
  const { id: stashId, sort, sceneId, ownerId } = stash;
  const owner = view.find<Characters>("character", ownerId ?? "");
  if (sort === "stock" && owner) return <Trader character={owner} />;
  const open = stash.open && sceneId !== null;
  return (
    <>
      <Holdings holderId={stashId} />
      {sort !== "party" && sort !== "ground" && (
        <div className={BUTTONS}>
          <CommandButton
            variant={open ? "plain" : "primary"}
            command={{ type: "stash.update", stashId, open: !open }}
          >
            {t(`things.stashes.${open ? "close" : sceneId === null ? "bring" : "open"}`)}
          </CommandButton>
          {owner?.status === "active" && (
            <MoveButton fromId={stashId} toId={owner.id} goods={{ all: true }}>
              {t("loot.giveBack", { name: owner.name })}
            </MoveButton>
          )}
          <CommandButton variant="danger" command={{ type: "stash.remove", stashId }}>
            {t("things.stashes.remove")}
          </CommandButton>
        </div>
      )}
    </>
  );
}

function NewStash(): ReactNode {
  const { t } = useWords();
  const draft = useTextDraft("stash");
  const { send, busy } = useCommand();
  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        void send({ type: "stash.add", name: draft.text }, draft);
      }}
    >
      <TextField
        required
        className="flex-1"
        label={t("things.stashes.new")}
        maxLength={LIMITS.name}
        {...draft.field}
      />
      <Button type="submit" busy={busy}>
        {t("ui.add")}
      </Button>
    </form>
  );
}

function Stashes(): ReactNode {
  const { t, localized } = useWords();
  const view = useView();
  const moneyText = useMoneyText();
  const { outfit } = useHandling();
  const [openId, setOpenId] = useState<string>();
  const all = [
    ...[PARTY, GROUND].flatMap((id) => stashIn(view, id) ?? []),
    ...stashesIn(view, "cache", "loot"),
    // A trader in the library is stocked from their sheet there.
    ...stashesIn(view, "stock").filter(
      ({ ownerId }) => view.find<Characters>("character", ownerId ?? "")?.status !== "library",
    ),
  ];
  const chosen = all.find(({ id }) => id === openId);
  if (chosen) {
    return (
      <>
        <div className="flex items-center justify-between gap-2">
          <Heading as="h3" size="small">
            {localized(stashTitle(chosen))}
          </Heading>
          <Button onClick={() => setOpenId(undefined)}>{t("ui.back")}</Button>
        </div>
        <StashEditor stash={chosen} />
      </>
    );
  }
  const factsOf = ({ id, sort, money, open, sceneId, leftIn }: Stash): (string | false)[] => [
    leftIn !== undefined && (view.find<Scenes>("scene", leftIn)?.name || t("scenes.first")),
    t("things.stashes.count", { count: thingsOf(view, outfit, id).length }),
    money > 0 && moneyText(money),
    sort !== "party" && sceneId === null ? t("things.stashes.away") : !open && t("things.hidden"),
  ];
  return (
    <>
      {all.map((stash) => (
        <OptionCard
          key={stash.id}
          title={localized(stashTitle(stash))}
          detail={factsOf(stash).filter(Boolean).join(" · ")}
          onClick={() => setOpenId(stash.id)}
        />
      ))}
      <NewStash />
      <p className="text-xs text-quiet">{t("things.stashes.hint")}</p>
    </>
  );
}

export function StashList(): ReactNode {
  return (
    <Handled character={undefined}>
      <Stashes />
    </Handled>
  );
}
