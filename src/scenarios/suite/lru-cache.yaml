title: A cache that forgets the wrong thing
zh: { title: 淘汰错了的缓存 }
loop: coding
task: The cache should evict the least recently used entry. Make it so.
files:
  package.json: |
    { "type": "module" }
  cache.ts: |
    export class Cache<Value> {
      private entries = new Map<string, Value>();

      constructor(private limit: number) {}

      get(key: string): Value | undefined {
        return this.entries.get(key);
      }

      set(key: string, value: Value): void {
        this.entries.delete(key);
        this.entries.set(key, value);
        if (this.entries.size > this.limit) this.entries.delete([...this.entries.keys()][0]);
      }
    }
  lru-cache.test.js: |
    import assert from "node:assert/strict";
    import test from "node:test";
    import { Cache } from "./cache.ts";

    test("reading an entry keeps it", () => {
      const cache = new Cache(2);
      cache.set("a", 1);
      cache.set("b", 2);
      cache.get("a");
      cache.set("c", 3);
      assert.deepEqual([cache.get("a"), cache.get("b")], [1, undefined]);
    });
script:
  - calls: [{ tool: run_tests }]
  - calls: [{ tool: view_file, args: { path: cache.ts } }]
  - calls:
      - tool: replace_in_file
        args:
          path: cache.ts
          target: "    return this.entries.get(key);"
          replacement: "    const value = this.entries.get(key);\n    if (value !== undefined) this.set(key, value);\n    return value;"
  - calls: [{ tool: run_tests }]
  - say: Fixed. The tests pass.
expect:
  testsPass: true
