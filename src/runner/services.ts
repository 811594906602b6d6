// All that a run needs from its surroundings: its models and its sandboxes.

import type { Model } from "../core/model";
import type { Sandboxes } from "../tools/toolbox";

export interface Services extends Sandboxes {
  model: Model;
  /** Judges a rubric. Without it, the agent's model does. */
  judge?: Model;
  /** Plays a simulated user. Without it, the judge does. */
  user?: Model;
  /** Answers the requests whose role is "planner". Without it, the agent's model does. */
  planner?: Model;
}

/** The model as the engine sees it. A seat is read at each call, since the page can fill it in mid-run. */
export function agentOf(services: Services): Model {
  return {
    get largestBudget() {
      return services.model.largestBudget;
    },
    complete(request, call) {
      const model = request.role === "planner" ? (services.planner ?? services.model) : services.model;
      return model.complete(request, call);
    },
  };
}
