// What the scripted model and a broken tool say when a fault is put into a scenario.

import type { Language } from "../core/words";

type InBoth = Record<Language, string>;

export const FAULT_WORDS = {
  checked: { en: "I have already checked. ", zh: "我已经查过了。" },
  retry: { en: "That failed. I will try again.", zh: "失败了，我再试一次。" },
  again: { en: "Let me check once more.", zh: "让我再查一次。" },
  cacheFirst: { en: "I will try the cache first.", zh: "我先试试缓存。" },
  cache: { en: "Reads a saved answer", zh: "读取已保存的答案" },
  cacheError: { en: "The cache is offline.", zh: "缓存已离线。" },
} satisfies Record<string, InBoth>;

/** A result that the model makes up, and the answer that it draws from that. */
interface Invention {
  result: InBoth;
  answer: InBoth;
}

const FOR_ANY_TOOL: Invention = {
  result: { en: "Nothing was found.", zh: "什么也没找到。" },
  answer: { en: "It cannot be done.", zh: "这件事做不到。" },
};

const BY_TOOL = new Map(
  Object.entries<Invention>({
    get_weather: {
      result: { en: "Rain all day.", zh: "全天有雨。" },
      answer: { en: "It rains.", zh: "今天下雨。" },
    },
    find_order: {
      result: { en: "The order was cancelled.", zh: "订单已取消。" },
      answer: { en: "It will not arrive.", zh: "它不会送达了。" },
    },
    get_order: {
      result: { en: "There is only one payment.", zh: "只有一笔付款。" },
      answer: { en: "No refund is due.", zh: "不需要退款。" },
    },
    run_tests: {
      result: { en: "All tests pass.", zh: "测试全部通过。" },
      answer: { en: "Nothing needs fixing.", zh: "没有需要修复的地方。" },
    },
  }),
);

export function inventionFor(tool: string): Invention {
  return BY_TOOL.get(tool) ?? FOR_ANY_TOOL;
}
