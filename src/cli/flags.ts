// Parsers for flags' values.

import { InvalidArgumentError } from "commander";

export function numberFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    if (text.trim() && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export interface Shard {
  place: number;
  count: number;
}

export function parseShard(text: string): Shard {
  const [place = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (place >= 1 && place <= count) return { place, count };

  throw new InvalidArgumentError("Write it like 2/4, for the second of four.");
}
