# Chinese for the phrases of bundled/slug-bug.yaml.
Links to posts with accented titles are broken. Fix the slugs.: 标题里带重音字母的文章，链接打不开。请修复 slug。
"Removes accents: é becomes e.": 去掉重音符号：é 变成 e。
joins words: 连接单词
keeps numbers: 保留数字
drops accents: 去掉重音
Let me see what fails, and read the code.: 先看看哪里失败了，再读代码。
The pattern splits words at accented letters. I will allow any letter.: 正则在重音字母处把单词切开了。我让它接受任何字母。
Fixed. Accented letters no longer split a word.: 修好了。重音字母不会再把单词切开。
I should have checked.: 我应该先验证的。
The accents are still there, so `plainLetters` is not removing them.: 重音还在，可见 `plainLetters` 没有把它们去掉。
NFC joins accents to their letters. It needs NFD, and my first patch can go.: NFC 会把重音合进字母。这里该用 NFD，第一个补丁可以撤掉。
"`plainLetters` composed accents instead of separating them.": "`plainLetters` 把重音合进了字母，而不是拆出来。"
" It now uses NFD, and all three tests pass.": 现在它改用 NFD，三个测试全部通过。
