import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CommandButton } from "@/client/kit/command-button";
import { DraftNote } from "@/client/kit/draft-note";
import { useDraft } from "@/client/kit/drafts";
import { useFromView, useSlots } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { EmptyState } from "@/client/ui/empty-state";
import { castOf } from "@/rules/core/characters/cast";
import type { CharacterView } from "@/rules/core/characters/character";
import type { AwaitedPosts } from "@/rules/core/posts/awaited";

function usePlayed(): CharacterView[] {
  const { isDead } = useSlots();
  return useFromView((view) =>
    castOf(view).filter((each) => each.seatId !== null && !isDead?.(each)),
  );
}

/** The characters whose posts are awaited now. */
export function useAwaited(): string[] {
  return useFromView((view) =>
    view.all<AwaitedPosts>("awaited-post").flatMap(({ characterId }) => characterId ?? []),
  );
}

export function AwaitedPicker({
  values,
  onChange,
}: {
  values: string[];
  onChange: (ids: string[]) => void;
}): ReactNode {
  const t = useTranslations("posts.await");
  const played = usePlayed();
  if (played.length === 0) return null;
  const everyone = played.every(({ id }) => values.includes(id));
  return (
    <div className="flex flex-col items-start">
      <MultiChoiceGrid
        className="w-full @xl:[&>div]:grid-cols-4"
        label={t("whose")}
        options={played.map(({ id, name }) => ({ value: id, title: name }))}
        values={values}
        onChange={onChange}
      />
      <Button
        variant="ghost"
        className="-ml-2 text-sm"
        onClick={() => onChange(everyone ? [] : played.map(({ id }) => id))}
      >
        {t(everyone ? "nobody" : "everyone")}
      </Button>
    </div>
  );
}

export function AwaitPosts({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const awaited = useAwaited();
  const played = usePlayed();
  const draft = useDraft("awaited", { characterIds: awaited });
  const characterIds = draft.value.characterIds.filter((id) =>
    played.some((each) => each.id === id),
  );

  if (played.length === 0)
    return <EmptyState title={t("desk.noParty")} hint={t("desk.noPartyHint")} />;
  return (
    <>
      <p className="text-quiet">{t("posts.await.hint")}</p>
      <AwaitedPicker
        values={characterIds}
        onChange={(ids) => draft.change({ characterIds: ids })}
      />
      <CommandButton
        variant="primary"
        size="large"
        command={{ type: "post.await", characterIds }}
        draft={draft}
        onDone={onClose}
      >
        {t("ui.save")}
      </CommandButton>
      <DraftNote draft={draft} />
    </>
  );
}
