import { Moon, Sun } from "lucide-react";
import type { ReactNode } from "react";
import { useFromView } from "@/client/kit/hooks";
import { useWords } from "@/client/kit/words";
import { fightIn } from "@/rules/aquarius/rounds/order";
import { timeIn } from "@/rules/aquarius/time/calendar";
import { momentText } from "@/rules/aquarius/time/moments";
import { DAY, HOUR } from "@/rules/aquarius/time/units";

function Face({ className, size }: { className: string; size: number }): ReactNode {
  const words = useWords();
  const now = useFromView(timeIn);
  const fighting = useFromView((view) => fightIn(view) !== undefined);
  const hour = (now % DAY) / HOUR;
  const Sky = hour >= 6 && hour < 20 ? Sun : Moon;
  return (
    <span role="timer" aria-label={words.t("time.clock")} className={className}>
      <Sky aria-hidden size={size} className="text-quiet" />
      {momentText(now, words, fighting)}
    </span>
  );
}

export function ClockFace(): ReactNode {
  return <Face size={16} className="flex items-center gap-1.5 px-1 font-bold whitespace-nowrap" />;
}

/** A player's phone has no header, so the clock goes under their name. */
export function PinnedClock(): ReactNode {
  return <Face size={12} className="flex items-center gap-1 whitespace-nowrap wide:hidden" />;
}
