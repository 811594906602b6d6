// A model may write a tool's name in any case, and with any separators.

export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]+/g, "");
}
