import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useTable } from "@/client/kit/hooks";
import { Dialog } from "@/client/ui/dialog";
import { Markdown } from "@/client/ui/markdown";
import type { HandoutView } from "@/rules/core/prep/handouts";

function HandoutContent({
  handout: { title, text, imageId },
}: {
  handout: HandoutView;
}): ReactNode {
  const t = useTranslations("prep.handouts");
  const imageUrl = useImageUrl();
  return (
    <>
      {imageId && (
        <a
          href={imageUrl(imageId)}
          target="_blank"
          rel="noreferrer"
          title={t("fullSize")}
          className="self-center"
        >
          <img
            src={imageUrl(imageId)}
            alt={title}
            className="max-h-[70dvh] max-w-full rounded-lg"
          />
        </a>
      )}
      {text && (
        <div className="text-[1.0625rem] leading-7">
          <Markdown text={text} />
        </div>
      )}
    </>
  );
}

/** Marks a handout as read. A GM who looks through a player's eyes leaves no mark. */
export function useMarkRead(): (handout: HandoutView) => void {
  const { send, access } = useTable();
  return ({ id, unread }) => {
    if (unread && !access.as) void send({ type: "handout.read", handoutId: id });
  };
}

export function HandoutDialog({
  handout,
  onClose,
}: {
  handout: HandoutView;
  onClose: () => void;
}): ReactNode {
  const markRead = useMarkRead();
  function close(): void {
    markRead(handout);
    onClose();
  }
  return (
    <Dialog title={handout.title} wide={handout.imageId !== null} onClose={close}>
      <HandoutContent handout={handout} />
    </Dialog>
  );
}
