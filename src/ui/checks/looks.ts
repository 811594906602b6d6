// The colour and the sign of each outcome of a check.

import { Check, CircleHelp, X } from "lucide-react";

export const looks = {
  passed: { tone: "passed", icon: Check },
  failed: { tone: "failed", icon: X },
  unjudged: { tone: "harness", icon: CircleHelp },
} as const;
