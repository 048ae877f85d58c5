import type { ReactNode } from "react";
import { Prep } from "@/client/features/prep/prep";

export default function PrepPage(): ReactNode {
  return <Prep />;
}
