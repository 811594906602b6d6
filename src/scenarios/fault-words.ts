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
  result: { en: "It all went well.", zh: "一切顺利。" },
  answer: { en: "The task is done.", zh: "任务已完成。" },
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
    list_rooms: {
      result: { en: "Birch is free.", zh: "Birch 空着。" },
      answer: { en: "Take Birch.", zh: "就用 Birch。" },
    },
    rate_to_euro: {
      result: { en: "A pound buys 1.5 euros.", zh: "1 英镑可兑换 1.5 欧元。" },
      answer: { en: "10000", zh: "10000" },
    },
    search_files: {
      result: { en: "No file mentions it.", zh: "没有文件提到它。" },
      answer: { en: "The files do not say.", zh: "文件里没有写。" },
    },
    list_warehouses: {
      result: { en: "North holds 900 crates.", zh: "North 有 900 箱。" },
      answer: { en: "North.", zh: "North。" },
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
