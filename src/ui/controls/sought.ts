// What a search is looking for. Whatever hides text opens far enough to show it.

import { createContext } from "react";

/** Set only around the match that the search has reached. */
export const SoughtContext = createContext<RegExp | undefined>(undefined);
