import { clsx } from "clsx";
import {
  Check,
  EyeOff,
  HeartPulse,
  Hourglass,
  type LucideIcon,
  Play,
  Skull,
  StepForward,
  X,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import { Name } from "@/client/ui/name";
import type { Identity } from "@/rules/core/characters/character";
import { useViewer } from "../hooks";

const SIGNS = {
  acting: [Play, "font-bold text-amber"],
  next: [StepForward, ""],
  waiting: [Hourglass, ""],
  done: [Check, ""],
  out: [X, "text-harm"],
  dying: [HeartPulse, "font-bold text-harm"],
  dead: [Skull, ""],
  hidden: [EyeOff, "text-secret"],
} satisfies Record<string, [LucideIcon, string]>;

/** How a fighter stands: the words where they fit, and otherwise the sign. */
export interface Mark {
  sign: keyof typeof SIGNS;
  words: string;
}

function Marked({ sign, words }: Mark): ReactNode {
  const [Icon, tone] = SIGNS[sign];
  return (
    <span className={clsx("shrink-0", tone)}>
      <Icon aria-hidden size={13} strokeWidth={2.5} className="@xs:hidden" />
      <span className="@max-xs:sr-only">{words}</span>{" "}
    </span>
  );
}

interface FighterRowProps {
  character: Pick<Identity, "name" | "hidden">;
  initiative?: ReactNode;
  /** The turn's marker is here. */
  current: boolean;
  marks: (Mark | false | null)[];
  /** Whatever else is worth knowing. A narrow row keeps it for its tooltip. */
  notes: (string | false | null | undefined)[];
  /** Drawn at the right, up to 24 px tall: the wounds, at least. */
  children: ReactNode;
  /** A `Menu` of rulings, shown to the GM alone. The whole row opens it. */
  menu: ReactNode;
}

export function FighterRow(props: FighterRowProps): ReactNode {
  const { character, initiative, current, children, menu } = props;
  const hidden = useTranslations("table.cast")("hidden");
  const gm = useViewer().role === "gm";
  const notes = props.notes.filter(Boolean).join(" · ");
  const marks = [character.hidden && { sign: "hidden" as const, words: hidden }, ...props.marks];
  const shown = marks.flatMap((mark) => mark || []);
  const has = (sign: Mark["sign"]): boolean => shown.some((mark) => mark.sign === sign);
  return (
    <li
      aria-current={current ? "step" : undefined}
      title={[character.name, notes, ...shown.map(({ words }) => words)]
        .filter(Boolean)
        .join(" · ")}
      className={clsx(
        "@container relative rounded-[10px] border text-xs text-quiet transition-colors",
        current ? "border-amber" : character.hidden ? "border-secret" : "border-edge",
        has("acting") && "bg-amber-wash",
        character.hidden && "border-dashed",
      )}
    >
      <div
        className={clsx(
          "flex h-full min-h-6.5 items-center gap-x-1 px-1.5 @3xs:gap-x-2 @3xs:px-2.5 @md:min-h-9",
          gm && "pointer-coarse:min-h-10.5 @3xs:pr-8",
        )}
      >
        {initiative !== undefined && (
          <span className="min-w-4 shrink-0 text-sm @max-[11rem]:sr-only">{initiative}</span>
        )}
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2">
          <Name
            className={clsx(
              "text-sm font-bold @max-[11rem]:text-xs @md:text-base",
              has("dead") ? "line-through" : "text-text",
            )}
          >
            {character.name}
          </Name>{" "}
          {notes && <span className="@max-3xs:sr-only">{notes} </span>}
        </span>
        {shown.map((mark) => (
          <Marked key={mark.sign} {...mark} />
        ))}
        {children}
      </div>
      {gm && (
        <div className="absolute inset-0 grid [&>span>button]:size-full [&>span>button]:justify-end [&>span>button]:pr-1.5 [&>span>button]:hover:bg-text/5 @max-3xs:[&>span>button>svg]:hidden">
          <Suspense>{menu}</Suspense>
        </div>
      )}
    </li>
  );
}
