import { useTranslations } from "next-intl";
import { Suspense, useEffect, useState, type ReactNode } from "react";
import { VoiceContext } from "@/client/kit/writer";
import { Button } from "@/client/ui/button";
import { useWide } from "@/client/ui/device";
import { EmptyState, Loading } from "@/client/ui/empty-state";
import { Eyebrow, ScreenTitle } from "@/client/ui/headings";
import type { Characters, CharacterView } from "@/rules/core/characters/character";
import { ownPrompts } from "@/rules/core/prompts/waiting";
import { CastList } from "@/client/kit/characters/cast-list";
import { CharacterCard } from "@/client/kit/characters/character-card";
import { useFromView, useSlots, useTable } from "@/client/kit/hooks";
import { ownWaits } from "@/rules/core/waits/waiting";
import { useLogPane } from "../log-pane";
import { Now } from "@/client/kit/slots/now";
import { Panes } from "../panes";
import { RollDock } from "../roll-dock";
import { Scene } from "@/client/kit/slots/scene";
import { ScrollToTop } from "../scroll-to-top";
import { type Fold, lazily } from "@/client/kit/slots/slots";
import { Latest } from "./latest";
import { OthersAwaited } from "./others-awaited";
import { OwnWait } from "./own-wait";
import { PinnedHeader } from "./pinned-header";
import { useOwnCharacter } from "./use-own-character";
import { Sheet } from "@/client/kit/characters/sheet";
import { useStory } from "./use-story";

const Picker = lazily(async () => (await import("@/client/kit/characters/picker")).Picker);
const Unapproved = lazily(
  async () => (await import("@/client/kit/characters/unapproved")).Unapproved,
);
const NextCharacter = lazily(async () => (await import("./next-character")).NextCharacter);

interface NowPaneProps {
  character: CharacterView | undefined;
  /** All of the player's characters are dead. */
  bereft: boolean;
  unapproved: CharacterView[];
  /** Changes when something new is wanted of the player. */
  call: string;
  /** While the tab is the story: the open fold of quick actions, or null. */
  fold: Fold | null | undefined;
}

function NowPane({ character, bereft, unapproved, call, fold }: NowPaneProps): ReactNode {
  const t = useTranslations("table.picker");
  const wide = useWide();
  return (
    <>
      <ScrollToTop call={call} />
      <OwnWait />
      <Suspense>
        {character && bereft && unapproved.length === 0 && <NextCharacter character={character} />}
      </Suspense>
      {character && <Now tall character={character} only={fold} />}
      <Suspense fallback={<Loading />}>
        {unapproved.map((sheet) => (
          <Unapproved key={sheet.id} character={sheet} />
        ))}
        {!character && unapproved.length === 0 && (
          <>
            <ScreenTitle eyebrow={t("eyebrow")}>{t("title")}</ScreenTitle>
            <Picker />
          </>
        )}
      </Suspense>
      <OthersAwaited />
      {!wide && fold === undefined && <Latest />}
    </>
  );
}

export function PlayerScreen(): ReactNode {
  const t = useTranslations("table");
  const slots = useSlots();
  const { store } = useTable();
  const [tab, setTab] = useState("now");
  const { own, character, choose } = useOwnCharacter();
  const unapproved = useFromView((view) =>
    view.all<Characters>("character").filter(({ status }) => status !== "active"),
  );
  const call = useFromView((view) =>
    ownWaits(view)
      .map(({ id }) => id)
      .join(),
  );
  const prompted = useFromView((view) => ownPrompts(view).length > 0);
  const leadId = useFromView(
    (view) =>
      slots.now.find(
        ({ when, leads }) =>
          character && when?.(view, { character }, slots) !== false && leads?.(view, { character }),
      )?.id,
  );
  const leading = leadId !== undefined;
  const bereft = own.every((each) => slots.isDead?.(each));
  const sheet = character ?? unapproved[0];
  const story = useStory(character, prompted || leading);
  const atNow = tab === "now";
  const reading = story.told && story.fold === null;
  const log = useLogPane({
    actions: atNow && story.told && story.buttons,
    icons: atNow && story.told && story.icons,
    folded: !useWide() && atNow && !reading,
  });

  // Only the player's own tap may change the tab: a roll from the sheet that leads to a question.
  useEffect(
    () =>
      store.subscribe(({ echo, view }, before) => {
        if (echo === before.echo) return;
        if (ownPrompts(view).some(({ id }) => echo?.records.some((record) => record.id === id)))
          setTab("now");
      }),
    [store],
  );

  // A wide screen has one column for the sheet and the case file.
  const turnTo = (id: "sheet" | "case"): ReactNode => (
    <button
      type="button"
      className="-my-3 min-h-11 px-2 text-sm font-medium text-amber underline max-wide:hidden"
      onClick={() => setTab(id)}
    >
      {t(`tabs.${id}`)}
    </button>
  );
  const panes = [
    {
      id: "now",
      title: t("tabs.now"),
      mark: call !== "" && t("yourMove"),
      compact: reading,
      content: (
        <NowPane
          character={character}
          bereft={bereft}
          unapproved={unapproved}
          call={call || (leadId ?? String(bereft))}
          fold={story.told ? story.fold : undefined}
        />
      ),
    },
    {
      id: "sheet",
      title: t("tabs.sheet"),
      behind: tab === "case",
      corner: turnTo("case"),
      content: sheet ? (
        <Suspense fallback={<Loading />}>
          <Sheet character={sheet} />
        </Suspense>
      ) : (
        <EmptyState title={t("sheet.none")} hint={t("sheet.noneHint")} />
      ),
    },
    {
      id: "scene",
      title: t("tabs.scene"),
      content: (
        <>
          <Scene />
          <Eyebrow as="h3" className="mt-2">
            {t("tabs.party")}
          </Eyebrow>
          <CastList Card={CharacterCard} />
        </>
      ),
    },
    {
      id: "case",
      title: t("tabs.case"),
      behind: tab !== "case",
      corner: turnTo("sheet"),
      content: (
        <Suspense fallback={<Loading />}>
          {slots.Case && <slots.Case character={character} />}
        </Suspense>
      ),
    },
    { ...log, joined: atNow && (story.told || story.typing) },
  ];
  const docked = leading || tab === "sheet" ? "me" : "everyone";
  const foot = (
    <>
      <RollDock of={prompted || tab === "log" || (atNow && reading) ? "nobody" : docked} />
      {(prompted || leading) && tab !== "now" && (
        <Button variant="primary" className="mx-3 mb-2 wide:hidden" onClick={() => setTab("now")}>
          {t(call ? "yourMove" : "backToNow")}
        </Button>
      )}
    </>
  );
  return (
    <VoiceContext value={character?.id}>
      <Panes
        panes={panes}
        active={tab}
        onChange={setTab}
        head={<PinnedHeader character={character} own={own} onSwitch={choose} />}
        foot={foot}
        className={
          log.middle
            ? "wide:auto-cols-[minmax(0,1fr)] wide:grid-cols-[minmax(0,1fr)_minmax(0,1.8fr)] wide:pb-2"
            : "wide:grid-cols-[repeat(2,minmax(0,1fr))_minmax(0,1.15fr)_minmax(0,1.05fr)] wide:pb-2"
        }
      />
    </VoiceContext>
  );
}
