// Places a plan's steps from left to right, or from top to bottom. Status plays no part, so steps never move as it changes.

import { Graph, layout } from "@dagrejs/dagre";
import type { StepDraft } from "../../core/plan";

export const NODE = { width: 138, height: 46 };

/** A layout's lengths are pixels at the usual type size. In rem, a plan grows with its text when it is presented. */
export const PIXELS_PER_REM = 16;

export function inRem(length = 0): string {
  return `${length / PIXELS_PER_REM}rem`;
}

export interface Point {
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

type Direction = "across" | "down";

export function layOut(steps: readonly StepDraft[], direction: Direction): Layout {
  const isAcross = direction === "across";
  /** From a step's centre to where its edges leave it, or with -1 arrive. */
  const sideOf = ({ x, y }: Point, sign: 1 | -1): Point =>
    isAcross ? { x: x + (sign * NODE.width) / 2, y } : { x, y: y + (sign * NODE.height) / 2 };

  // Steps go by number, since an id may be any text, such as "constructor".
  const graph = new Graph()
    .setGraph({ rankdir: isAcross ? "LR" : "TB", nodesep: 12, ranksep: 30, edgesep: 8 })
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
    const passes = bends.flatMap((bend) => [sideOf(bend, -1), sideOf(bend, 1)]);

    return curveThrough([sideOf(from, 1), ...passes, sideOf(to, -1)], direction);
  });

  const corners = steps.map(({ id }) => {
    const { x, y } = centreOf(numberOf(id));
    return [id, { x: x - NODE.width / 2, y: y - NODE.height / 2 }] as const;
  });

  const { width = 0, height = 0 } = graph.graph() as Partial<Layout>;
  return { width, height, corners: new Map(corners), edges };
}

function curveThrough(points: Point[], direction: Direction): string {
  return points
    .map(({ x, y }, index) => {
      const before = points[index - 1];
      if (!before) return `M${x} ${y}`;

      const middle = { x: (before.x + x) / 2, y: (before.y + y) / 2 };
      return direction === "across"
        ? `C${middle.x} ${before.y} ${middle.x} ${y} ${x} ${y}`
        : `C${before.x} ${middle.y} ${x} ${middle.y} ${x} ${y}`;
    })
    .join("");
}
