// What this browser can do for llama.cpp.

import { ProblemError } from "../core/problem";
import { problem } from "./problems";

/** The part of WebGPU that is asked about. */
interface Gpu {
  requestAdapter(): Promise<{ features: Set<string>; info: { isFallbackAdapter?: boolean } } | null>;
}

/** Asked before anything is downloaded. Safari fails it. */
export function checkSupport(): void {
  try {
    new WebAssembly.Memory({ address: "i64", initial: 1n } as unknown as WebAssembly.MemoryDescriptor);
  } catch {
    throw new ProblemError(problem("model_browser_unsupported"));
  }
}

/** llama.cpp needs half-precision shaders, and WebAssembly that can wait. An emulated GPU is slower than none. */
export async function hasUsableGpu(): Promise<boolean> {
  const { gpu } = navigator as unknown as { gpu?: Gpu };
  const adapter = "Suspending" in WebAssembly ? await gpu?.requestAdapter() : undefined;

  return Boolean(adapter?.features.has("shader-f16") && !adapter.info.isFallbackAdapter);
}
