// A lane is one line of work in a run. Its name is a path, so lanes nest: "draft/check" was started by "draft".

/** The lane that a run starts in. */
export const MAIN_LANE = "";

export function laneWithin(parent: string, name: string): string {
  return parent === MAIN_LANE ? name : `${parent}/${name}`;
}
