import type { ReactNode } from "react";
import { useRefusal } from "@/client/i18n/hooks";
import { CommandButton } from "@/client/kit/command-button";
import type { CharacterProps } from "@/client/kit/slots/slots";
import { PinnedActions } from "@/client/ui/pinned-actions";
import type { Weapon } from "@/rules/aquarius/characters/gear";
import type { FigureView } from "@/rules/aquarius/characters/sheet";
import type { Obstacle } from "@/rules/aquarius/rounds/obstacle";
import type { AnyCommand } from "@/rules/registry";

export interface FormProps extends CharacterProps<FigureView> {
  weapon: Weapon;
  /** Buttons that stand with the attack's own. */
  besides?: ReactNode;
  onDone?: () => void;
}

interface AttackFormProps extends Pick<FormProps, "besides" | "onDone"> {
  choices: ReactNode;
  /** The count of actions. Under a map it gives its place to the odds. */
  declaration: ReactNode;
  preview?: ReactNode;
  more?: ReactNode;
  verb: string;
  /** Null while there is nothing to attack. */
  command: AnyCommand | null;
  obstacle?: Obstacle | null;
  /** A way past the obstacle. */
  remedy?: ReactNode;
}

/** What the three kinds of attack share: choices, odds, and one button that says why not. */
export function AttackForm(props: AttackFormProps): ReactNode {
  const { choices, declaration, preview, more, verb, command, obstacle, remedy, besides, onDone } =
    props;
  const refusal = useRefusal();
  return (
    <>
      <div className="group/attack grid grid-cols-1 items-start gap-x-3 gap-y-2 @xl:grid-cols-2 [&_:is(input,select,summary,details)]:scroll-mb-44">
        <div className="flex min-w-0 flex-col gap-2 @max-xl:group-has-data-turn-map/attack:contents">
          {choices}
          <div className="order-1 empty:hidden">{declaration}</div>
        </div>
        <div className="flex min-w-0 flex-col @max-xl:group-has-data-turn-map/attack:contents">
          {preview}
          <div className="order-2 empty:hidden">{more}</div>
        </div>
      </div>
      <PinnedActions className="grid-cols-[2fr_1fr] short:grid mapped:grid @xl:grid @xl:grid-cols-2 @xl:gap-x-3">
        {obstacle && (
          <p role="status" className="col-span-2 text-sm text-harm">
            {refusal(obstacle)}
          </p>
        )}
        {remedy && <div className="col-span-2 flex flex-col gap-2 empty:hidden">{remedy}</div>}
        <div className="flex gap-2 empty:hidden">{besides}</div>
        <CommandButton
          variant="primary"
          size="large"
          className={
            besides
              ? "col-start-2 short:px-1 mapped:px-1"
              : "col-span-2 @xl:col-start-2 @xl:col-end-3"
          }
          command={obstacle ? null : command}
          onDone={onDone}
        >
          {verb}
        </CommandButton>
      </PinnedActions>
    </>
  );
}
