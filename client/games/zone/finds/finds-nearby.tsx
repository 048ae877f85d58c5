import type { ReactNode } from "react";
import { useView } from "@/client/kit/hooks";
import { findsAtHand } from "@/rules/zone/finds/lookup";
import type { FigureProps } from "../props";
import { FindAtHand } from "./find-actions";

export function FindsNearby({ character }: FigureProps): ReactNode {
  return findsAtHand(useView(), character).map((find) => (
    <FindAtHand key={find.id} find={find} character={character} />
  ));
}
