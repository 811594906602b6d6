import { describe, expect, test } from "vitest";
import { palette, tones } from "../../../tailwind.config";

function luminance(hex) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));

  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(first, second) {
  const levels = [first, second].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

describe.each(["light", "dark"])("the %s theme", (theme) => {
  const surfaces = ["page", "panel", "selected", ...tones.map((tone) => `${tone}-soft`)];

  test.each(["ink", "muted", ...tones])("%s text meets WCAG AA on every surface", (text) => {
    expect(surfaces.filter((surface) => contrast(palette[text][theme], palette[surface][theme]) < 4.5)).toEqual([]);
  });
});
