// Every file under problems/, gathered into one chunk that only readers of Chinese load.

const tables = import.meta.glob<Record<string, string>>("./problems/*.ts", { eager: true, import: "default" });

export const chineseProblems = new Map(Object.values(tables).flatMap((table) => Object.entries(table)));
