// Node's own rules for ES modules. Jest and Vitest relax them, and so does turning a module into CommonJS.

import { host } from "./host";

const views = new WeakMap<object, object>();

export function isNativeModule(path: string): boolean {
  return /\.m?js$/.test(path) && (path.endsWith(".mjs") || host.shapeOf(path).isEsm || host.isInModulePackage(path));
}

/** Throws for what Node would refuse before or while it runs the module. */
export function checkNativeSyntax(path: string): void {
  const { commonJsUse, imports } = host.shapeOf(path);
  const json = imports.find(({ specifier, hasAttributes }) => specifier.endsWith(".json") && !hasAttributes);

  if (json) throw new TypeError(`Module "${json.specifier}" needs an import attribute of type "json"`);
  if (commonJsUse) {
    const error = new ReferenceError(`${commonJsUse.name} is not defined in ES module scope`);
    throw Object.assign(error, { stack: `${String(error)}\n    at ${path}:${commonJsUse.line}` });
  }
}

/** A module's exports as its importers see them: read-only, and unreadable until they are set. */
export function namespaceOf(exports: object, isLoading: () => boolean): object {
  const refuse = (_target: object, name: string | symbol): never => {
    throw new TypeError(`Cannot change '${String(name)}': an import is read-only`);
  };

  const view =
    views.get(exports) ??
    new Proxy(exports, {
      set: refuse,
      defineProperty: refuse,
      deleteProperty: refuse,
      get(target, name) {
        if (name in target || typeof name === "symbol" || !isLoading()) return Reflect.get(target, name) as unknown;
        throw new ReferenceError(`Cannot access '${name}' before initialization`);
      },
    });

  views.set(exports, view);
  return view;
}
