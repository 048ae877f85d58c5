import type { CharacterProps } from "@/app/_table/slots";
import type { FigureView } from "@/rules/zone/characters/sheet";

export type FigureProps = CharacterProps<FigureView>;

export interface Closable {
  onClose: () => void;
}
