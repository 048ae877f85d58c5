import { useTranslations } from "next-intl";
import { type MouseEvent, type ReactNode, useState } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { isPicture, type Link, linksIn, wordsOf } from "@/rules/core/pages/links";
import { withoutLinks } from "@/rules/core/pages/secrets";
import { ThingButton } from "../playing/thing-button";
import { usePage } from "./context";

const WIDTH = /^(?:(.*)\|)?(\d{1,4})(?:x\d+)?$/;

export function Comment({ written }: { written: string }): ReactNode {
  const t = useTranslations("pages");
  return (
    <span title={t("comment")} className="font-sans text-sm whitespace-pre-line text-secret italic">
      <span className="sr-only">{t("comment")}: </span>
      {withoutLinks(written.replace(/^(?:%%|<!--)|(?:%%|-->)$/g, "")).trim()}
    </span>
  );
}

export function Task({ start, done }: { start: number; done: boolean }): ReactNode {
  const t = useTranslations("pages");
  const { onTick } = usePage();
  const [sent, setSent] = useState<boolean>();
  if (sent === done) setSent(undefined);
  async function tick(): Promise<void> {
    if (sent !== undefined) return;
    setSent(!done);
    if (!(await onTick?.(start, !done))) setSent(undefined);
  }
  return (
    <label className="inline-flex size-8 items-center justify-center align-middle pointer-coarse:size-11">
      <input
        type="checkbox"
        className="tick"
        aria-label={t("task")}
        checked={sent ?? done}
        disabled={!onTick}
        onChange={() => void tick()}
      />
    </label>
  );
}

function Picture({ imageId, link }: { imageId: string; link: Link }): ReactNode {
  const src = useImageUrl()(imageId);
  const [sized, words, width] = WIDTH.exec(link.words ?? "") ?? [];
  const alt = wordsOf(sized ? { ...link, words: words || null } : link);
  return (
    <a href={src} target="_blank" rel="noreferrer" className="inline-block max-w-full align-bottom">
      <img src={src} alt={alt} width={width} className="max-h-[60dvh] rounded-lg object-contain" />
    </a>
  );
}

/** `quoted` leaves out the button of the thing that it names. */
export function PageLink({ link, quoted }: { link: Link; quoted: boolean }): ReactNode {
  const t = useTranslations("pages");
  const { pageId, live, resolve, onGo, onAdd } = usePage();
  const target = resolve(link.target);
  const picture = isPicture(link);
  const words = wordsOf(picture && link.embed ? { ...link, words: null } : link);
  const anchor = (className: string, follow: () => void, title?: string): ReactNode => {
    function onClick(event: MouseEvent): void {
      event.preventDefault();
      follow();
    }
    return (
      <a
        href="#"
        title={title}
        className={`underline underline-offset-4 ${className}`}
        onClick={onClick}
      >
        {words}
      </a>
    );
  };

  if (!target) {
    const isPage = !/\.(?!md$)[a-z\d]{2,4}$/i.test(link.target);
    if (onAdd && isPage)
      return anchor(
        "text-quiet decoration-harm decoration-wavy",
        () => onAdd(link.target),
        t("missing"),
      );
    return (
      <span title={t("missingFile")} className="text-quiet line-through">
        {words}
      </span>
    );
  }
  const { page, imageId, thing } = target;
  return (
    <>
      {imageId !== undefined ? (
        <Picture imageId={imageId} link={link} />
      ) : page && onGo ? (
        anchor("text-amber decoration-dotted", () => onGo({ pageId: page.id, place: link.heading }))
      ) : (
        <span className="text-amber">{words}</span>
      )}
      {thing && live && !quoted && page?.id !== pageId && (
        <>
          {" "}
          <ThingButton thing={thing} pageId={pageId} />
        </>
      )}
    </>
  );
}

/** A few words of Markdown, of which only the links matter. */
export function Remark({ written }: { written: string }): ReactNode {
  if (written.startsWith("%%")) return <Comment written={written} />;
  const links = linksIn(written);
  const between = (index: number): string =>
    written.slice(links[index - 1]?.end ?? 0, links[index]?.start).replace(/\*\*|%%/g, "");
  return [
    ...links.flatMap((link, index) => [
      between(index),
      <PageLink key={index} link={link} quoted />,
    ]),
    between(links.length),
  ];
}
