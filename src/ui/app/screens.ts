// The screens. Those that are listed get a link in the header, in this order. Only the first comes with the page.

import { lazy, type ComponentType } from "react";
import { PlaygroundScreen } from "../playground/PlaygroundScreen";
import type { messages } from "./messages";

interface Screen {
  /** The first part of the URL, and the key of the link's text. */
  id: keyof typeof messages.en;
  Component: ComponentType;
  unlisted?: boolean;
}

export const screens: Screen[] = [
  { id: "playground", Component: PlaygroundScreen },
  { id: "learn", Component: lazy(() => import("../learn/LearnScreen")) },
  { id: "experiments", Component: lazy(() => import("../experiments/ExperimentsScreen")) },
  { id: "runs", Component: lazy(() => import("../runs/RunsScreen")) },
  { id: "open", Component: lazy(() => import("../share/OpenScreen")), unlisted: true },
];
