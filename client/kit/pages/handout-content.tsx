import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useImageUrl } from "../characters/character-avatar";
import { PlainPage } from "./plain-page";
import { useHandoutText } from "./texts";
import { WithText } from "./with-text";
import { forPlayers } from "@/rules/core/pages/secrets";
import type { HandoutView } from "@/rules/core/prep/handouts";

/** A GM sees it here as a player would. */
export function HandoutContent({ handout }: { handout: HandoutView }): ReactNode {
  const t = useTranslations("prep.handouts");
  const imageUrl = useImageUrl();
  const fetched = useHandoutText(handout);
  const { title, imageId, pictureIds, pageId } = handout;
  const picture = (id: string): ReactNode => (
    <a
      key={id}
      href={imageUrl(id)}
      target="_blank"
      rel="noreferrer"
      title={t("fullSize")}
      className="self-center"
    >
      <img src={imageUrl(id)} alt={title} className="max-h-[70dvh] max-w-full rounded-lg" />
    </a>
  );
  return (
    <>
      {imageId && picture(imageId)}
      <WithText of={fetched}>
        {({ text }) =>
          text && (
            <div className="text-[1.0625rem] leading-7">
              <PlainPage text={pageId ? forPlayers(text) : text} />
            </div>
          )
        }
      </WithText>
      {pictureIds.filter((id) => id !== imageId).map(picture)}
    </>
  );
}
