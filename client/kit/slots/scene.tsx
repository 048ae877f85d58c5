import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useWide } from "@/client/ui/device";
import { Disclosure } from "@/client/ui/disclosure";
import { EmptyState } from "@/client/ui/empty-state";
import { useCampaign, useSlots, useViewer } from "../hooks";
import type { MergedSlots } from "./merge-slots";
import { Parts, useApplicable } from "./parts";

/** True on a wide screen while the scene has a stage, which is then fitted to its column. */
export function useStaged(): boolean {
  const wide = useWide();
  return useApplicable(useSlots().scene, {}).some(({ place }) => place === "stage") && wide;
}

/** True on a wide screen while the scene holds more than exhibits, which then stand beside it. */
export function useExhibitsAside(): boolean {
  const wide = useWide();
  return useApplicable(useSlots().scene, {}).some(({ place }) => place !== "exhibit") && wide;
}

function Folded({ stage }: { stage: MergedSlots["scene"][number] }): ReactNode {
  const t = useTranslations();
  const [open, setOpen] = useState(false);
  return (
    <Disclosure
      summary={t(stage.label ?? "table.tabs.scene")}
      className="-my-2.5 shrink-0"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      {open && <Parts of={[stage]} props={{}} />}
    </Disclosure>
  );
}

interface SceneProps {
  /** Its parts share the column's height, and the GM's moves are shown elsewhere. */
  staged?: boolean;
  /** Takes the place of the fight and the map. */
  page?: ReactNode;
  /** A question stands above it, so it is not quiet. */
  asking?: boolean;
  /** The buttons of a quiet scene. */
  children?: ReactNode;
}

export function Scene({ staged, page, asking, children }: SceneProps): ReactNode {
  const t = useTranslations("table.scene");
  const { role } = useViewer();
  const { archived } = useCampaign();
  const elsewhere = { stage: Boolean(page), move: staged, exhibit: useExhibitsAside() };
  const parts = useApplicable(useSlots().scene, {}).filter(
    ({ place, central }) => !(place && elsewhere[place]) && !(page && central),
  );
  const folded = parts.filter(({ place }) => place === "stage").slice(1);
  return (
    <div
      data-staged={staged || undefined}
      className={clsx("flex flex-col gap-2.5", staged && "h-full")}
    >
      {page}
      <Parts of={parts.filter((part) => !folded.includes(part))} props={{}} />
      {folded.map((stage) => (
        <Folded key={stage.id} stage={stage} />
      ))}
      <EmptyState
        className={asking ? "hidden" : "not-only:hidden"}
        title={t("quiet")}
        hint={t(role === "gm" && !archived ? "gmHint" : "hint")}
      >
        {children}
      </EmptyState>
    </div>
  );
}
