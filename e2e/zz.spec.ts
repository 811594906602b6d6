import { button, type } from "./support/page";
import { expect, test } from "./support/test";
test("shots", async ({ page }) => {
  test.setTimeout(200000);
  const shot = async (n) => { await page.waitForTimeout(1200); await page.screenshot({ path: `/tmp/me/${n}.png` }); };
  const checked = async () => { await button(page, "Check").click(); await expect(page.getByText("Checking…")).toBeHidden({timeout:60000}); };
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto("./#/learn/build-calling/99");
  await expect(page.getByText("Model 1").first()).toBeVisible({timeout:60000});
  await shot("a");
  await type(page.getByRole("textbox"), `export default async ({ task, model, tools }) => {
  const messages = [{ role: "user", content: task }];
  while (true) {
    const reply = await model({ messages, tools: tools.list });
    if (!reply.tool_calls) return reply.content;
    messages.push(reply);
    const [call] = reply.tool_calls;
    const content = await tools.call(call);
    messages.push({ role: "tool", tool_call_id: call.id, content });
  }
};`);
  await checked(); await button(page, "Hint").click(); await shot("b");
  await page.getByRole("tab", {name: "What the model reads"}).click();
  await button(page, "Present").click(); await shot("c");
  await page.keyboard.press("Escape");
  await page.goto("./#/learn/hooks/99"); await checked(); await shot("d");
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("./#/learn/build-calling/99"); await page.waitForTimeout(4000); await shot("e");
});
