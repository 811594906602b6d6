// What every form control shares: its look, and its tie to the Field around it.

import { createContext } from "react";

interface FieldAttributes {
  id?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

export const FieldContext = createContext<FieldAttributes>({});

export const inputClasses =
  "block w-full min-w-0 rounded-control border border-edge bg-panel px-2.5 text-ink focus-visible:-outline-offset-1 " +
  "disabled:bg-page disabled:text-muted aria-invalid:border-failed aria-invalid:outline-failed";
