import type { ReactNode } from "react";
import { GmCasePage } from "@/client/features/case/gm/gm-case";

export default function CasePage(): ReactNode {
  return <GmCasePage />;
}
