// What a layout tells the Panel inside one of its slots.

import { createContext } from "react";

interface PanelSlot {
  /** Only the header shows. */
  collapsed?: boolean;
  maximised?: boolean;
  toggleMaximised?: () => void;
}

export const PanelSlotContext = createContext<PanelSlot>({});
