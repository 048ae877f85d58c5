import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useView } from "@/client/kit/hooks";
import { Button } from "@/client/ui/button";
import { MultiChoiceGrid } from "@/client/ui/choices";
import { EmptyState } from "@/client/ui/empty-state";
import { ErrorText, TextArea, TextField } from "@/client/ui/fields";
import { castOf } from "@/rules/core/characters/cast";
import { LIMITS } from "@/rules/core/limits";
import type { HandoutView } from "@/rules/core/prep/handouts";
import type { Seats } from "@/rules/core/seats/seat";
import { CommandForm } from "@/client/kit/prep/command-form";
import { ImageUpload } from "@/client/kit/prep/image-upload";
import { usePageDraft } from "@/client/kit/pages/page-draft";
import { type Text, usePageText } from "@/client/kit/pages/texts";
import { WithText } from "@/client/kit/pages/with-text";
import { PAGE_LIMITS } from "@/rules/core/pages/limits";

type Content = Pick<HandoutView, "title" | "imageId">;

const BLANK: Content = { title: "", imageId: null };

interface HandoutFormProps {
  handout?: HandoutView;
  onClose: () => void;
}

export function HandoutForm(props: HandoutFormProps): ReactNode {
  const text = usePageText(props.handout?.pageId);
  return <WithText of={text}>{(saved) => <HandoutFields {...props} saved={saved} />}</WithText>;
}

function HandoutFields({ handout, saved, onClose }: HandoutFormProps & { saved: Text }): ReactNode {
  const t = useTranslations("prep");
  const imageUrl = useImageUrl();
  const draft = usePageDraft<Content>(
    `prep:handout:${handout?.id ?? "new"}`,
    handout ?? BLANK,
    saved,
  );
  const [{ title, imageId, revision }, { text }] = [draft.value, draft];
  const [uploading, setUploading] = useState(false);
  const [brokenId, setBrokenId] = useState<string>();

  return (
    <CommandForm
      action={t(handout ? "handouts.save" : "handouts.saveHidden")}
      command={{ type: "handout.save", handoutId: handout?.id, title, text, imageId, revision }}
      disabled={uploading || Boolean(draft.clash)}
      draft={draft}
      onSent={onClose}
    >
      <TextField
        label={t("title")}
        hint={t("handouts.titleHint")}
        required
        maxLength={LIMITS.name}
        value={title}
        onChange={(title) => draft.change({ title })}
      />
      {imageId && (
        <img
          src={imageUrl(imageId)}
          alt={t("handouts.picture")}
          className="max-h-56 max-w-full self-center rounded-lg"
          onError={() => setBrokenId(imageId)}
        />
      )}
      <ErrorText>{imageId === brokenId && t("handouts.pictureGone")}</ErrorText>
      <div className="flex flex-wrap items-start gap-2">
        <ImageUpload
          use="handout"
          label={t(imageId ? "handouts.replacePicture" : "handouts.addPicture")}
          onUploaded={({ id }) => draft.change({ imageId: id })}
          onBusy={setUploading}
        />
        {imageId && (
          <Button variant="ghost" onClick={() => draft.change({ imageId: null })}>
            {t("handouts.removePicture")}
          </Button>
        )}
      </div>
      <TextArea
        label={t("handouts.text")}
        hint={t("handouts.textHint")}
        rows={6}
        maxLength={PAGE_LIMITS.characters}
        {...draft.field}
      />
      {draft.clash}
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
  const cast = castOf(view.everywhere);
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
