import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { EmptyState } from "@/client/ui/empty-state";
import { TextArea, TextField } from "@/client/ui/fields";
import { castOf } from "@/rules/core/characters/cast";
import { LIMITS } from "@/rules/core/limits";
import type { HandoutView } from "@/rules/core/prep/handouts";
import type { Seats } from "@/rules/core/seats/seat";
import { CommandForm } from "@/client/kit/prep/command-form";
import { ImageUpload } from "@/client/kit/prep/image-upload";
import { useDraft } from "@/client/kit/prep/use-draft";

type Content = Pick<HandoutView, "title" | "text" | "imageId">;

const BLANK: Content = { title: "", text: "", imageId: null };

export function HandoutForm({
  handout,
  onClose,
}: {
  handout?: HandoutView;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("prep");
  const imageUrl = useImageUrl();
  const [{ title, text }, setWords, dropDraft] = useDraft<Omit<Content, "imageId">>(
    `handout:${handout?.id ?? "new"}`,
    handout ?? BLANK,
  );
  // Kept apart from the words, which may be typed while the picture uploads.
  const [imageId, setImageId] = useState(handout?.imageId ?? null);

  return (
    <CommandForm
      action={t(handout ? "handouts.save" : "handouts.saveHidden")}
      command={{ type: "handout.save", handoutId: handout?.id, title, text, imageId }}
      dropDraft={dropDraft}
      onSent={onClose}
    >
      <TextField
        label={t("title")}
        hint={t("handouts.titleHint")}
        required
        maxLength={LIMITS.name}
        value={title}
        onChange={(title) => setWords({ title, text })}
      />
      {imageId && (
        <img
          src={imageUrl(imageId)}
          alt={t("handouts.picture")}
          className="max-h-56 max-w-full self-center rounded-lg"
        />
      )}
      <div className="flex flex-wrap items-start gap-2">
        <ImageUpload
          use="handout"
          label={t(imageId ? "handouts.replacePicture" : "handouts.addPicture")}
          onUploaded={({ id }) => setImageId(id)}
        />
        {imageId && (
          <Button variant="ghost" onClick={() => setImageId(null)}>
            {t("handouts.removePicture")}
          </Button>
        )}
      </div>
      <TextArea
        label={t("handouts.text")}
        hint={t("handouts.textHint")}
        rows={6}
        maxLength={LIMITS.post}
        value={text}
        onChange={(text) => setWords({ title, text })}
      />
    </CommandForm>
  );
}

export function AudienceForm({
  handout,
  onClose,
}: {
  handout: HandoutView;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("prep.handouts");
  const view = useView();
  const cast = castOf(view);
  const seats = view
    .all<Seats>("seat")
    .filter(({ role, status }) => role !== "gm" && status === "active")
    .sort((a, b) => a.colour - b.colour);
  const [picked, setPicked] = useState(Array.isArray(handout.audience) ? handout.audience : []);
  const audience = picked.filter((id) => seats.some((seat) => seat.id === id));
  if (seats.length === 0) return <EmptyState title={t("nobody")} hint={t("nobodyText")} />;
  return (
    <CommandForm
      action={t("show")}
      command={{ type: "handout.show", handoutId: handout.id, audience }}
      disabled={audience.length === 0}
      onSent={onClose}
    >
      <MultiChoiceGrid
        label={t("who")}
        values={audience}
        onChange={setPicked}
        options={seats.map(({ id, name }) => ({
          value: id,
          title: name,
          detail: cast
            .filter((character) => character.seatId === id && character.name !== name)
            .map((character) => character.name)
            .join(", "),
        }))}
      />
    </CommandForm>
  );
}
