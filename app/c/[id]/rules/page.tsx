import type { ReactNode } from "react";
import { Rulebook } from "@/app/_rulebook/rulebook";
import { RulesScreen } from "@/app/_rules/rules-screen";

export default function RulesPage(): ReactNode {
  return <RulesScreen rulebook={<Rulebook />} />;
}
