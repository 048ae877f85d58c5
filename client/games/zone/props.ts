import type { ReactNode } from "react";
import type { CharacterProps } from "@/client/kit/slots/slots";
import type { FigureView, Sheet } from "@/rules/zone/characters/sheet";
import type { FighterView } from "@/rules/zone/fight/fight";

export type FigureProps = CharacterProps<FigureView>;

export interface SheetProps {
  characterId: string;
  sheet: Sheet;
}

export interface AttackProps extends SheetProps {
  fighter: FighterView;
  /** Shown above the buttons. */
  extra: ReactNode;
}

export interface Closable {
  onClose: () => void;
}
