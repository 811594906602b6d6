// Reads a typed number, or names the message that says what is wrong with it.

export interface NumberRules {
  min?: number;
  max?: number;
  integer?: boolean;
}

type Fault = "needNumber" | "needInteger" | "needAtLeast" | "needAtMost";

export function readNumber(text: string, { min = -Infinity, max = Infinity, integer }: NumberRules): number | Fault {
  // A Chinese keyboard may type full-width digits and its own full stop.
  const plain = text.normalize("NFKC").replace("。", ".").trim();
  const value = Number(plain);

  if (!/^-?[\d.]+$/.test(plain) || !Number.isFinite(value)) return "needNumber";
  if (value < min) return "needAtLeast";
  if (value > max) return "needAtMost";
  if (integer && !Number.isSafeInteger(value)) return "needInteger";

  return value;
}
