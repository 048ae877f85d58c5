import type { ReactNode } from "react";
import { Rulebook } from "@/client/features/rulebook/rulebook";
import { RulesScreen } from "@/client/features/house-rules/rules-screen";

export default function RulesPage(): ReactNode {
  return <RulesScreen rulebook={<Rulebook />} />;
}
