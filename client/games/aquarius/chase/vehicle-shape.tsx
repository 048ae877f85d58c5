import type { ReactNode } from "react";
import type { VehicleKind } from "@/rules/aquarius/vehicles/tables";

const GLASS = "fill-ink/70";

/** Seen from above, heading right, in a box of 52 by 24. The body takes the current colour. */
const SHAPES: Record<VehicleKind, ReactNode> = {
  car: (
    <>
      <rect x="1" y="1" width="50" height="22" rx="8" />
      <path d="M30 4h5q5 8 0 16h-5q2-8 0-16Z" className={GLASS} />
      <path d="M14 5h-3q-3 7 0 14h3q-1-7 0-14Z" className={GLASS} />
      <path d="M47 4l2 3M47 20l2-3" className="stroke-die" strokeWidth="2" strokeLinecap="round" />
    </>
  ),
  lorry: (
    <>
      <rect x="0.5" y="0.5" width="36" height="23" rx="2" />
      <rect x="38" y="2" width="13.5" height="20" rx="4" />
      <rect x="44" y="4" width="4" height="16" rx="1.5" className={GLASS} />
      <path d="M8 3v18M15 3v18M22 3v18M29 3v18" />
    </>
  ),
  motorcycle: (
    <>
      <rect x="6" y="10" width="40" height="4" rx="2" className="fill-quiet" />
      <rect x="12" y="8" width="26" height="8" rx="4" />
      <rect x="35" y="3" width="3" height="18" rx="1.5" className="fill-quiet" />
      <ellipse cx="25" cy="12" rx="5" ry="8" />
      <circle cx="27" cy="12" r="4" className={GLASS} />
    </>
  ),
  horse: (
    <>
      <path d="M11 12Q5 8 1 12q4 5 10 0Z" className="fill-quiet" />
      <path d="M9 12q0-7 10-7t16 4l7-1 8 2.5v3l-8 2.5-7-1q-6 4-16 4T9 12Z" />
      <ellipse cx="24" cy="12" rx="3.5" ry="9" className={GLASS} />
      <circle cx="25" cy="12" r="3" />
    </>
  ),
};

export function VehicleShape({ kind }: { kind: VehicleKind | null }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 52 24" className="block w-full fill-current stroke-ink/40">
      {SHAPES[kind ?? "car"]}
    </svg>
  );
}
