import { clsx } from "clsx";
import type { ReactNode } from "react";
import { WaitAge } from "@/client/kit/waits/wait-age";
import { cardClass } from "@/client/ui/card";
import { shortName } from "@/client/ui/numbered-name";
import type { Wait } from "@/rules/core/waits/wait";
import { NudgeButton } from "./nudge-button";

interface WaitingRowProps {
  who: string;
  what: string;
  wait: Wait;
  buttons: ReactNode;
  /** In a narrow column its buttons leave no room beside them, so the words go above. */
  stacked?: boolean;
  children?: ReactNode;
}

export function WaitingRow({
  who,
  what,
  wait,
  buttons,
  stacked,
  children,
}: WaitingRowProps): ReactNode {
  return (
    <li
      className={clsx(
        cardClass("amber"),
        "flex flex-col gap-2.5 py-2 @max-md:py-1.5 @max-md:pr-1.5",
      )}
    >
      <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        <p
          className={clsx(
            "min-w-0 flex-1 basis-48 text-quiet @max-md:text-xs",
            !stacked && "@max-md:basis-22",
          )}
        >
          <strong
            className={clsx("mr-1 text-amber @max-md:text-sm", !stacked && "@max-md:line-clamp-2")}
          >
            {shortName(who)}
          </strong>{" "}
          {what} <WaitAge wait={wait} />
        </p>
        <div className="flex flex-wrap items-center justify-end gap-2 @max-md:gap-1 @max-md:text-xs @max-md:*:px-2">
          <NudgeButton wait={wait} />
          {buttons}
        </div>
      </div>
      {children}
    </li>
  );
}
