import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useCommand } from "@/client/kit/hooks";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { Button } from "@/client/ui/button";
import { Segmented } from "@/client/ui/choices";
import { Dialog } from "@/client/ui/dialog";
import { ErrorText } from "@/client/ui/fields";
import { HIGHEST_LEVEL } from "@/rules/aquarius/characters/attributes";
import { editBetween } from "@/rules/aquarius/development/edit-between";
import type { FigureView, Sheet } from "@/rules/aquarius/characters/sheet";
import { GearChoices } from "../builder/gear-choices";
import { AttributeSteppers, SkillSteppers } from "../builder/level-steppers";
import { TraitChoices } from "../builder/trait-choices";
import { ConditionFields } from "./condition-fields";

const PAGES = ["attributes", "skills", "condition", "gear"] as const;

function Form({
  characterId,
  sheet,
  onClose,
}: {
  characterId: string;
  sheet: Sheet;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations("editor");
  const { send, busy, error } = useCommand({ inline: true });
  // The sheet as it was opened: play goes on meanwhile, and only what the GM changed is sent.
  const [opened] = useState(sheet);
  const [draft, setDraft] = useState(sheet);
  const [page, setPage] = useState<(typeof PAGES)[number]>("attributes");
  const part = {
    value: draft,
    onChange: (changed: Partial<Sheet>) => setDraft({ ...draft, ...changed }),
  };

  async function save(): Promise<void> {
    if (await send({ type: "sheet.update", characterId, edit: editBetween(opened, draft) }))
      onClose();
  }

  return (
    <>
      <Segmented
        label={t("page")}
        hideLabel
        value={page}
        onChange={setPage}
        options={PAGES.map((value) => ({
          value,
          title: <span className="text-xs">{t(`pages.${value}`)}</span>,
        }))}
      />
      {page === "attributes" && <AttributeSteppers {...part} max={HIGHEST_LEVEL} />}
      {page === "skills" && <SkillSteppers {...part} max={HIGHEST_LEVEL} />}
      {page === "condition" && <ConditionFields {...part} />}
      {page === "gear" && <GearChoices {...part} />}
      {page === "gear" && <TraitChoices {...part} />}
      <div className="sticky -bottom-4 -mb-4 flex flex-col gap-2 bg-ground pt-2 pb-4">
        {error && <ErrorText>{error}</ErrorText>}
        <Button
          variant="primary"
          size="large"
          busy={busy}
          disabled={draft === opened}
          onClick={() => void save()}
        >
          {t("save")}
        </Button>
      </div>
    </>
  );
}

export function SheetEditor({
  character: { id, sheet },
  onClose,
}: CharacterProps<FigureView> & { onClose: () => void }): ReactNode {
  return sheet && <Form characterId={id} sheet={sheet} onClose={onClose} />;
}

export function EditButton({ character }: CharacterProps<FigureView>): ReactNode {
  const t = useTranslations("editor");
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("edit")}</Button>
      {open && (
        <Dialog title={`${t("edit")}: ${character.name}`} onClose={close}>
          <SheetEditor character={character} onClose={close} />
        </Dialog>
      )}
    </>
  );
}
