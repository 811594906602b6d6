// Lets a screen put its own controls in the page's header for as long as it shows.

import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { create } from "zustand";

const useOutlet = create<{ element: HTMLElement | null }>(() => ({ element: null }));

function setOutlet(element: HTMLElement | null): void {
  useOutlet.setState({ element });
}

export function HeaderActionsOutlet(): ReactNode {
  return <div ref={setOutlet} className="contents" />;
}

export function HeaderActions({ children }: { children: ReactNode }): ReactNode {
  const { element } = useOutlet();
  return element && createPortal(children, element);
}
