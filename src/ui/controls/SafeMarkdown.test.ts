import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import SafeMarkdown from "./SafeMarkdown";

vi.stubGlobal("navigator", { languages: ["en"] });

const render = (text) => renderToStaticMarkup(createElement(SafeMarkdown, { text }));

test("HTML is shown as text", () => {
  expect(render("Use Array<string> <script>x</script>")).toBe(
    "<p>Use Array&lt;string&gt; &lt;script&gt;x&lt;/script&gt;</p>",
  );
});

test("an image is named and never fetched", () => {
  const html = render("![a chart](https://example.com/chart.png)");

  expect(html).toContain("Image not loaded: a chart");
  expect(html).not.toContain("example.com");
});

test.each(["javascript:alert(1)", "data:text/html,x", "#/runs", "//example.com"])("%s is not a link", (target) => {
  expect(render(`[here](${target})`)).toBe("<p>here</p>");
});

test("a web link opens apart from the page", () => {
  expect(render("[here](https://example.com)")).toContain('target="_blank" rel="noopener noreferrer"');
});
