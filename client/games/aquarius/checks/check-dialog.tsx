import type { ReactNode } from "react";
import { useLocalized } from "@/client/i18n/hooks";
import { useView } from "@/client/kit/hooks";
import { Dialog } from "@/client/ui/dialog";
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
