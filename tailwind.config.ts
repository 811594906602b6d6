// The design tokens. Each colour becomes a CSS variable (--model) and Tailwind classes (text-model, bg-model-soft).

import type { Config } from "tailwindcss";
import plugin from "tailwindcss/plugin";

export const palette = {
  page: { light: "#f6f5f2", dark: "#131211" },
  panel: { light: "#ffffff", dark: "#1c1b19" },
  line: { light: "#e4e2dc", dark: "#33312d" },
  edge: { light: "#d3d0c8", dark: "#48453f" },
  ink: { light: "#1c1b19", dark: "#eeece7" },
  muted: { light: "#66635c", dark: "#a8a49a" },
  selected: { light: "#faf8ff", dark: "#221f2b" },
  neutral: { light: "#57544e", dark: "#c2beb4" },
  "neutral-soft": { light: "#f3f2ee", dark: "#292724" },
  model: { light: "#6d43d6", dark: "#b9a0fa" },
  "model-soft": { light: "#f1ecfd", dark: "#2e2547" },
  tool: { light: "#0b766e", dark: "#58cfc1" },
  "tool-soft": { light: "#e3f5f2", dark: "#14322f" },
  harness: { light: "#9a5b06", dark: "#eab35a" },
  "harness-soft": { light: "#fdf2dc", dark: "#382a12" },
  user: { light: "#1f5fd0", dark: "#8ab4fa" },
  "user-soft": { light: "#e8f0fd", dark: "#1a2a46" },
  passed: { light: "#187a3c", dark: "#6cd08e" },
  "passed-soft": { light: "#e4f5e9", dark: "#17311f" },
  failed: { light: "#c02a2a", dark: "#f79494" },
  "failed-soft": { light: "#fdeaea", dark: "#3f1e1e" },
};

export const tones = ["model", "tool", "harness", "user", "passed", "failed", "neutral"] as const;

function variables(theme: "light" | "dark"): Record<string, string> {
  return Object.fromEntries(Object.entries(palette).map(([name, colour]) => [`--${name}`, colour[theme]]));
}

// What lies after the cursor loses its colour instead of fading, because faded text fails WCAG contrast.
const setBack = {
  color: "var(--muted)",
  "--ink": "var(--muted)",
  ...Object.fromEntries(tones.map((tone) => [`--${tone}`, "var(--muted)"])),
  ...Object.fromEntries(
    tones.filter((tone) => tone !== "neutral").map((tone) => [`--${tone}-soft`, "var(--neutral-soft)"]),
  ),
};

const chineseFonts = ["PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC"];

export default {
  theme: {
    colors: {
      transparent: "transparent",
      current: "currentColor",
      ...Object.fromEntries(Object.keys(palette).map((name) => [name, `var(--${name})`])),
    },
    extend: {
      fontFamily: {
        sans: ["Inter", ...chineseFonts, "system-ui", "sans-serif"],
        mono: ["JetBrains Mono", "ui-monospace", "Menlo", "Consolas", ...chineseFonts, "monospace"],
      },
      fontSize: {
        xs: ["0.75rem", "1.125rem"],
        sm: ["0.8125rem", "1.25rem"],
        base: ["0.875rem", "1.375rem"],
      },
      borderRadius: { control: "7px", panel: "10px" },
    },
  },
  plugins: [
    plugin((api) => {
      api.addBase({
        ":root": variables("light"),
        "@media (prefers-color-scheme: dark)": { ":root": variables("dark") },
      });
      api.addUtilities({ ".set-back": setBack });
    }),
  ],
} satisfies Config;
