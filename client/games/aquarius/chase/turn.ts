import { carDrivenBy } from "@/rules/aquarius/vehicles/lane";
import { actingFigure, isActing } from "@/rules/aquarius/rounds/order";
import { isBlocked } from "@/rules/core/prompts/waiting";
import type { View } from "@/rules/core/view";

export function mayDrive(view: View, characterId: string): boolean {
  const car = carDrivenBy(view, characterId);
  return (
    car !== undefined &&
    car.turn !== "used" &&
    isActing(view, characterId) &&
    !isBlocked(view, characterId)
  );
}

export function gmDrives(view: View): boolean {
  const figure = actingFigure(view);
  if (view.viewer.role !== "gm" || figure?.seatId !== null) return false;
  return mayDrive(view, figure.id);
}
