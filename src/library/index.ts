// What `import "loopglass"` gives. api.d.ts says what is promised, and is shipped as it stands.

export { mock } from "./mock";
export { run } from "./run";
