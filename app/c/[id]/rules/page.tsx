import type { ReactNode } from "react";
import { RulesScreen } from "@/app/_rules/rules-screen";

export default function RulesPage(): ReactNode {
  return <RulesScreen />;
}
