import type { ReactNode } from "react";
import { TableScreen } from "@/app/_table/table-screen";

export default function TablePage(): ReactNode {
  return <TableScreen />;
}
