import { Suspense, type ReactNode } from "react";
import { useFromView, useSlots } from "../hooks";
import type { Part } from "./slots";

/** The parts or tools of a slot that apply now. */
export function useApplicable<Props, Item extends Pick<Part<Props>, "when">>(
  items: readonly Item[],
  props: Props,
): Item[] {
  const slots = useSlots();
  return useFromView((view) => items.filter(({ when }) => when?.(view, props, slots) ?? true));
}

export function Parts<Props extends object>({
  of,
  props,
}: {
  of: readonly Part<Props>[];
  props: Props;
}): ReactNode {
  return useApplicable(of, props).map(({ id, Component }) => (
    <Suspense key={id} fallback={<span hidden />}>
      <Component {...props} />
    </Suspense>
  ));
}
