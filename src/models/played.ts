// The model that the user plays, by writing each reply.

import type { ModelKind } from "./kind";

export const played: ModelKind = {
  create(_options, { askUser }) {
    if (!askUser) throw new TypeError("Nobody is here to play the model.");
    return { complete: askUser };
  },
  label: () => "human",
};
