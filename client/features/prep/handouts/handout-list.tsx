import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useFromView, useView } from "@/client/kit/hooks";
import { useSceneNames } from "@/client/kit/scenes/names";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { noteOn } from "@/rules/core/notes/lookup";
import type { Maps } from "@/rules/core/map/records";
import type { HandoutView } from "@/rules/core/prep/handouts";
import { isSplit } from "@/rules/core/scenes/lookup";
import type { Seats } from "@/rules/core/seats/seat";
import { CardGrid, PrepCard } from "@/client/kit/prep/prep-card";
import { NothingFound, SearchBar, useSearch } from "../search";
import { HandoutDialog } from "@/client/kit/pages/handout-dialog";
import { AudienceForm, HandoutForm } from "./handout-forms";
import { HandoutThumb, useHandouts } from "./shelf";

export function HandoutList(): ReactNode {
  const t = useTranslations("prep.handouts");
  const view = useView();
  const search = useSearch();
  const found = useHandouts().filter(
    ({ id, title }) => search.finds(title, noteOn(view, id)) || search.findsIn(id),
  );
  const [adding, setAdding] = useState(false);
  return (
    <>
      <SearchBar search={search}>
        <Button variant="primary" onClick={() => setAdding(true)}>
          <Plus aria-hidden size={18} />
          {t("add")}
        </Button>
      </SearchBar>
      {found.length === 0 && (
        <NothingFound search={search} title={t("empty")} hint={t("emptyText")} />
      )}
      <CardGrid>
        {found.map((handout) => (
          <HandoutCard key={handout.id} handout={handout} />
        ))}
      </CardGrid>
      {adding && (
        <Dialog title={t("add")} onClose={() => setAdding(false)}>
          <HandoutForm onClose={() => setAdding(false)} />
        </Dialog>
      )}
    </>
  );
}

function HandoutCard({ handout }: { handout: HandoutView }): ReactNode {
  const t = useTranslations("prep");
  const { send, busy } = useCommand();
  const [open, setOpen] = useState<"view" | "edit" | "audience">();
  const close = (): void => setOpen(undefined);
  const { id: handoutId, title, audience } = handout;
  const everyone = audience === "all";
  const names = useFromView((view) =>
    everyone ? [] : (audience ?? []).flatMap((id) => view.find<Seats>("seat", id)?.name ?? []),
  );
  const nameOf = useSceneNames();
  const here = useFromView((view) => (isSplit(view) ? view.sceneId : null));
  const pictureIds = [handout.imageId ?? [], handout.pictureIds].flat();
  const fogged = useFromView((view) =>
    view.all<Maps>("map").some(({ fog, imageId }) => fog && pictureIds.includes(imageId ?? "")),
  );
  const shown = everyone || names.length > 0;

  return (
    <PrepCard
      name={title}
      subject={handoutId}
      tone={everyone ? "plain" : "secret"}
      leading={
        <button type="button" aria-label={t("handouts.preview")} onClick={() => setOpen("view")}>
          <HandoutThumb handout={handout} />
        </button>
      }
      detail={
        <span className={shown ? "text-good" : "text-secret"}>
          {everyone
            ? t("handouts.toAll")
            : shown
              ? t("handouts.toSome", { names: names.join(", ") })
              : t("handouts.hidden")}
          {fogged && <span className="block text-secret">{t("handouts.underFog")}</span>}
        </span>
      }
      menu={[{ label: t("edit"), onSelect: () => setOpen("edit") }]}
      removal={{ type: "handout.remove", handoutId }}
    >
      {!everyone && here !== null && (
        <Button busy={busy} onClick={() => send({ type: "handout.show", handoutId })}>
          {t("handouts.showHere", { scene: nameOf(here) })}
        </Button>
      )}
      {!everyone && (
        <Button
          busy={busy}
          onClick={() => send({ type: "handout.show", handoutId, audience: "table" })}
        >
          {t("handouts.showAll")}
        </Button>
      )}
      <Button variant="ghost" onClick={() => setOpen("audience")}>
        {t("handouts.showSome")}
      </Button>
      {shown && (
        <Button
          variant="ghost"
          busy={busy}
          onClick={() => send({ type: "handout.hide", handoutId })}
        >
          {t("handouts.hide")}
        </Button>
      )}
      {open === "view" && <HandoutDialog handout={handout} onClose={close} />}
      {(open === "edit" || open === "audience") && (
        <Dialog title={title} onClose={close}>
          {open === "edit" ? (
            <HandoutForm handout={handout} onClose={close} />
          ) : (
            <AudienceForm handout={handout} onClose={close} />
          )}
        </Dialog>
      )}
    </PrepCard>
  );
}
