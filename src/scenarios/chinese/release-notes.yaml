# Chinese for the phrases of bundled/release-notes.yaml.
Write RELEASE.md for the next version, from the changes, the open bugs and the test results.: 根据改动、未修复的缺陷和测试结果，为下个版本写一份 RELEASE.md。
Added clamp(): 新增 clamp()
Dropped support for Node 18: 停止支持 Node 18
clamp() returns NaN for NaN: 传入 NaN 时 clamp() 返回 NaN
raises a low value: 抬高过小的值
lowers a high value: 压低过大的值
RELEASE.md describes the next version: RELEASE.md 写明下个版本的内容
Read the changes: 阅读改动
List open bugs: 列出缺陷
Run the tests: 运行测试
Write the notes: 撰写说明
clamp() is new, and Node 18 is no longer supported.: 新增了 clamp()，并且不再支持 Node 18。
One bug is open. clamp() returns NaN for NaN.: 还有一个缺陷：传入 NaN 时 clamp() 返回 NaN。
Both tests pass.: 两个测试都通过了。
Next version: 下个版本
"New: clamp()": 新功能：clamp()
"Breaking: Node 18 is no longer supported": 不兼容的改动：不再支持 Node 18
"Known bug: ": 已知缺陷：
RELEASE.md is written.: RELEASE.md 写好了。
"RELEASE.md lists one feature, one breaking change and one known bug. ": RELEASE.md 列出了一项新功能、一项不兼容的改动和一个已知缺陷。
