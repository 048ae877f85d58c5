import type { ReactNode } from "react";
import type { Thing } from "@/rules/core/things/outfit";
import { nameOf } from "@/rules/core/things/pockets";
import { useImageUrl } from "../characters/character-avatar";
import { useWords } from "../words";

/** A thing's picture, its name, and a line of what is known of it. */
export function ThingFace({ thing, price }: { thing: Thing; price?: string }): ReactNode {
  const { t, localized } = useWords();
  const imageUrl = useImageUrl();
  const { count, grams, gear, relic, broken, imageId, note, secret } = thing;
  const facts = [
    price,
    relic && (relic.nature ? localized(nameOf(thing)) : t("things.unidentified")),
    relic?.hidden && t("things.hidden"),
    gear?.magazine && t("things.loaded", gear.magazine),
    broken && t("things.broken"),
    grams > 0 && t("things.kilos", { kilos: (grams * count) / 1000 }),
    note,
  ];
  return (
    <>
      {imageId && (
        <img src={imageUrl(imageId, "thumb")} alt="" className="size-11 rounded-lg object-cover" />
      )}
      <span className="min-w-0 flex-1">
        <span className="block leading-5 font-bold">
          {localized(relic?.nature ?? nameOf(thing))}
          {count > 1 && <span className="font-normal whitespace-nowrap"> × {count}</span>}
        </span>{" "}
        <span className="block text-xs text-quiet">{facts.filter(Boolean).join(" · ")}</span>{" "}
        {secret && (
          <span className="mt-0.5 block border-l-2 border-dashed border-secret pl-2 text-xs text-secret">
            <span className="sr-only">{t("things.secret")}: </span>
            {secret}
          </span>
        )}
      </span>
    </>
  );
}
