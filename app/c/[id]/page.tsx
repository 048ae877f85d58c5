import type { ReactNode } from "react";
import { TableScreen } from "@/client/shell/table-screen";

export default function TablePage(): ReactNode {
  return <TableScreen />;
}
