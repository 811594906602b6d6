// One frame of both protocols: ReAct on the left, function calling on the right, and what each has cost beneath.

import type { ReactNode } from "react";
import { SIDES, type Frame } from "../../../views/lockstep";
import { usePutFrameOnStage, type Pair } from "./pair";
import { Side } from "./Side";
import { TokenChart } from "./TokenChart";

/** `asText` opens each request as one text. */
export function Lockstep({ pair, frame, asText }: { pair: Pair; frame: Frame; asText?: boolean }): ReactNode {
  const seen = pair.frames.slice(0, pair.frames.indexOf(frame) + 1);
  usePutFrameOnStage(pair, frame);

  return (
    <>
      <div className="group/sides peer flex min-h-0 flex-1 gap-2 max-md:flex-col">
        {SIDES.map((side) => (
          <Side key={`${side}${asText}`} side={side} pair={pair} frame={frame} asText={asText} />
        ))}
      </div>
      <TokenChart className="md:peer-has-data-detail:hidden" pair={pair} seen={seen} />
    </>
  );
}
