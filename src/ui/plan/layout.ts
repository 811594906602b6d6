// Places a plan's steps from left to right. Status plays no part, so steps never move as it changes.

import { Graph, layout } from "@dagrejs/dagre";
import type { StepDraft } from "../../core/plan";

export const NODE = { width: 138, height: 46 };

interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  corners: Map<string, Point>;
  /** SVG paths. */
  edges: string[];
}

export function layOut(steps: readonly StepDraft[]): Layout {
  // Steps go by number, since an id may be any text, such as "constructor".
  const graph = new Graph()
    .setGraph({ rankdir: "LR", nodesep: 12, ranksep: 30, edgesep: 8 })
    .setDefaultEdgeLabel(() => ({}));
  const numberOf = (id: string): string => String(steps.findIndex((step) => step.id === id));

  for (const { id } of steps) graph.setNode(numberOf(id), { ...NODE });
  for (const { id, dependsOn } of steps) for (const each of dependsOn) graph.setEdge(numberOf(each), numberOf(id));
  // In the order written, which is how the planner thought of them.
  layout(graph, { disableOptimalOrderHeuristic: true });

  const centreOf = (name: string): Point => graph.node(name) as Point;
  const edges = graph.edges().map((edge) => {
    const from = centreOf(edge.v);
    const to = centreOf(edge.w);
    const bends = (graph.edge(edge) as { points: Point[] }).points.slice(1, -1).filter((_, index) => index % 2 === 1);
    const passes = bends.flatMap(({ x, y }) => [
      { x: x - NODE.width / 2, y },
      { x: x + NODE.width / 2, y },
    ]);

    return curveThrough([{ x: from.x + NODE.width / 2, y: from.y }, ...passes, { x: to.x - NODE.width / 2, y: to.y }]);
  });

  const corners = steps.map(({ id }) => {
    const { x, y } = centreOf(numberOf(id));
    return [id, { x: x - NODE.width / 2, y: y - NODE.height / 2 }] as const;
  });

  const { width = 0, height = 0 } = graph.graph() as Partial<Layout>;
  return { width, height, corners: new Map(corners), edges };
}

function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const before = points[index - 1];
      const middle = ((before?.x ?? 0) + x) / 2;
      return before ? `C${middle} ${before.y} ${middle} ${y} ${x} ${y}` : `M${x} ${y}`;
    })
    .join("");
}
