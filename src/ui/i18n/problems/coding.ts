// Simplified Chinese for src/loops/coding/problems.ts.

export default {
  tests_not_run: "还没有运行测试。请调用 run_tests。",
  tests_stale: "上次运行测试之后文件又有改动。请再次调用 run_tests。",
  tests_failing: "上次运行有 {failed} 个测试失败。请修复代码，再调用 run_tests。",
  tests_incomplete: "上次测试没有正常结束：{reason}",
  tests_none: "上次运行中没有任何测试通过，因此什么也没有证明。",
};
