import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useImageUrl } from "@/client/kit/characters/character-avatar";
import { useTableState } from "@/client/kit/hooks";
import { useExhibitsAside } from "@/client/kit/slots/scene";
import { Button } from "@/client/ui/button";
import { cardClass } from "@/client/ui/card";
import { Heading } from "@/client/ui/headings";
import { PlainPage } from "@/client/kit/pages/plain-page";
import { useHandoutText } from "@/client/kit/pages/texts";
import { Menu } from "@/client/ui/menu";
import { HandoutDialog } from "@/client/kit/pages/handout-dialog";
import { useHandouts } from "./shelf";
import { logOf } from "@/client/connection/state";

const PAGE_MS = 20_000;
/** Beside a map or a fight, a handout gives its room back once the log has gone this far past it. */
const FRESH_ENTRIES = 20;

/** A text too long for its room is set in pages, which turn by themselves until someone turns one. */
function Pages({ text, className }: { text: string; className: string }): ReactNode {
  const t = useTranslations("prep.handouts");
  const box = useRef<HTMLDivElement>(null);
  const [{ width, count }, measure] = useState({ width: 0, count: 1 });
  const [turned, setTurned] = useState(0);
  const [byHand, setByHand] = useState(false);
  const page = turned % count;

  useEffect(() => {
    const sheet = box.current;
    if (!sheet) return;
    const observer = new ResizeObserver(() => {
      const { width } = sheet.getBoundingClientRect();
      if (width > 0) measure({ width, count: Math.round(sheet.scrollWidth / width) });
    });
    observer.observe(sheet);
    return () => observer.disconnect();
  }, [text]);
  useEffect(() => {
    box.current?.scrollTo({ left: page * width });
  }, [page, width]);
  useEffect(() => {
    if (byHand || count === 1) return;
    const timer = setInterval(() => setTurned((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [byHand, count]);

  function turn(): void {
    setByHand(true);
    setTurned(turned + 1);
  }

  return (
    <>
      <div
        ref={box}
        className={clsx(
          "columns-[100vw] gap-0 overflow-hidden text-sm [column-fill:auto] @md:text-[1.0625rem] @md:leading-7",
          className,
        )}
      >
        <PlainPage text={text} />
      </div>
      {count > 1 && (
        <Button variant="ghost" className="-my-2 self-center text-xs" onClick={turn}>
          {t("page", { page: page + 1, count })}
        </Button>
      )}
    </>
  );
}

/** Nobody taps or scrolls a shared screen, so the latest handout stands open on it, whole. */
export function HandoutExhibit(): ReactNode {
  const t = useTranslations("prep.tabs");
  const imageUrl = useImageUrl();
  const aside = useExhibitsAside();
  const handouts = useHandouts();
  const [openId, setOpenId] = useState<string>();
  const [latest] = handouts;
  const stale = useTableState(
    (state) => (logOf(state).at(-FRESH_ENTRIES)?.at ?? 0) > (latest?.at ?? 0),
  );
  const text = useHandoutText(latest).data?.text;
  if (!latest || (aside && stale)) return null;
  const { id, title } = latest;
  const imageId = latest.imageId ?? latest.pictureIds[0];
  const open = handouts.find((handout) => handout.id === openId);
  return (
    <section
      aria-label={title}
      className={clsx(
        cardClass(),
        "@container flex flex-col gap-2 py-2",
        aside ? "[--room:100dvh_-_22rem]" : "[--room:100dvh_-_16rem]",
      )}
    >
      <div className="flex items-center justify-between">
        <Heading size="small" className="line-clamp-2 leading-5.5">
          {title}
        </Heading>
        <Menu
          label={t("handouts")}
          className="-mr-2"
          items={handouts.map((each) => ({
            label: each.title,
            onSelect: () => setOpenId(each.id),
          }))}
        />
      </div>
      {imageId && (
        <img
          src={imageUrl(imageId)}
          alt={title}
          className={clsx(
            "max-w-full self-center rounded-lg object-contain",
            text ? "max-h-[calc((var(--room))*0.6)]" : "max-h-[calc(var(--room))]",
          )}
        />
      )}
      {text && (
        <Pages
          key={id}
          text={text}
          className={imageId ? "max-h-[calc((var(--room))*0.4)]" : "max-h-[calc(var(--room))]"}
        />
      )}
      {open && <HandoutDialog handout={open} onClose={() => setOpenId(undefined)} />}
    </section>
  );
}
