import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { useSpeakAs } from "@/client/kit/speaking";
import { Button } from "@/client/ui/button";
import type { Thing } from "@/rules/core/pages/targets";
import { offerOf } from "./offers";
import { Done, SMALL, SmallButton, useMarked } from "./small";

interface ThingButtonProps {
  thing: Thing;
  /** The page that it stands on, if any. */
  pageId?: string;
  onDone?: () => void;
}

export function ThingButton({ thing, pageId, onDone }: ThingButtonProps): ReactNode {
  const t = useTranslations("pages");
  const speakAs = useSpeakAs();
  const { sort, id, name } = thing;
  const { command, done, speakerId, reveals } = offerOf(useView(), thing, useLocale());
  const marks = sort === "encounter" && pageId !== undefined;
  const was = useMarked(pageId, id) || done;
  const verb = t(was ? "again" : `offers.${reveals ? "hidden" : sort}`);
  return (
    <>
      {was && <Done>{t(`done.${sort}`)}</Done>}{" "}
      {speakerId !== undefined && pageId !== undefined && (
        <Button
          aria-label={`${t("speak")}: ${name}`}
          className={SMALL}
          onClick={() => speakAs(speakerId)}
        >
          {t("speak")}
        </Button>
      )}
      {(!was || sort === "encounter") && (
        <SmallButton
          aria-label={`${verb}: ${name}`}
          variant={was ? "ghost" : "plain"}
          command={marks ? { type: "page.play", pageId, key: id, command } : command}
          onDone={onDone}
        >
          {verb}
        </SmallButton>
      )}
    </>
  );
}
