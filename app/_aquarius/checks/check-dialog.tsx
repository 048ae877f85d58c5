import type { ReactNode } from "react";
import { useLocalized } from "@/app/_i18n/hooks";
import { useView } from "@/app/_table/hooks";
import { Dialog } from "@/app/_ui/dialog";
import type { Sheet } from "@/rules/aquarius/characters/sheet";
import { type Test, testName } from "@/rules/aquarius/checks/pool";
import { CheckComposer } from "./check-composer";

export interface CheckDialogProps {
  characterId: string;
  sheet: Sheet;
  test: Test;
  onClose: () => void;
}

export function CheckDialog({ onClose, ...check }: CheckDialogProps): ReactNode {
  const title = useLocalized()(testName(useView(), check.test));
  return (
    <Dialog title={title} onClose={onClose}>
      <CheckComposer {...check} onRolled={onClose} />
    </Dialog>
  );
}
