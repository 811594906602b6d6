// The list of runs, or two of them compared.

import type { ReactNode } from "react";
import { useRoute } from "../app/router";
import { CompareScreen } from "./CompareScreen";
import { RunList } from "./RunList";

export default function RunsScreen(): ReactNode {
  const [page, first, second] = useRoute((route) => route.path);
  return page === "compare" && first && second ? <CompareScreen ids={[first, second]} /> : <RunList />;
}
