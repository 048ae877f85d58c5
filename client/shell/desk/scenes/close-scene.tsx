import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { useCommand, useFromView, useTable, useView } from "@/client/kit/hooks";
import { useSceneNames } from "@/client/kit/scenes/names";
import { Button } from "@/client/ui/button";
import { Dialog } from "@/client/ui/dialog";
import { OptionCard } from "@/client/ui/option";
import { castOf } from "@/rules/core/characters/cast";
import type { ShownMap } from "@/rules/core/map/records";
import { FIRST_SCENE } from "@/rules/core/protocol";
import { ownScenes } from "@/rules/core/scenes/lookup";

function Choices({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("scenes.close");
  const nameOf = useSceneNames();
  const { look } = useTable();
  const view = useView();
  const { send, busy } = useCommand();
  const [sceneId] = useState(view.sceneId);
  const others = ownScenes(view).filter((id) => id !== sceneId);
  const peopled = castOf(view.at(sceneId)).some(({ npc }) => !npc);

  async function end(toId?: string): Promise<void> {
    if (!(await send({ type: "scene.end", sceneId, toId }))) return;
    if (toId) look(toId);
    onClose();
  }

  return (
    <>
      <p className="text-quiet">{t("hint")}</p>
      <OptionCard
        primary={peopled}
        title={t("clear")}
        detail={t("clearDetail")}
        busy={busy}
        onClick={() => void end(sceneId)}
      />
      {peopled &&
        others.map((toId) => (
          <OptionCard
            key={toId}
            title={t("goTo", { name: nameOf(toId) })}
            detail={t("goToDetail")}
            busy={busy}
            onClick={() => void end(toId)}
          />
        ))}
      {(others.length > 0 ? !peopled : sceneId !== FIRST_SCENE) && (
        <OptionCard
          primary={!peopled}
          title={t("forGood")}
          detail={t("forGoodDetail")}
          busy={busy}
          onClick={() => void end()}
        />
      )}
    </>
  );
}

/** Absent while there is nothing to clear or to close. */
export function CloseSceneButton(): ReactNode {
  const t = useTranslations("scenes.close");
  const [open, setOpen] = useState(false);
  const useful = useFromView(
    (view) =>
      view.sceneId !== FIRST_SCENE ||
      ownScenes(view).length > 1 ||
      castOf(view).some(({ npc }) => npc) ||
      view.one<ShownMap>("shown-map").mapId !== null,
  );
  const close = (): void => setOpen(false);
  return (
    <>
      {useful && (
        <Button variant="ghost" onClick={() => setOpen(true)}>
          {t("title")}
        </Button>
      )}
      {open && (
        <Dialog title={t("title")} onClose={close}>
          <Choices onClose={close} />
        </Dialog>
      )}
    </>
  );
}
