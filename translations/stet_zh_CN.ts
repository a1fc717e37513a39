<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BatchSelection</name>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>单词</translation>
    </message>
    <message>
        <source>(top folder)</source>
        <translation>（顶层文件夹）</translation>
    </message>
</context>
<context>
    <name>BranchText</name>
    <message>
        <source>merged</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已合并</translation>
    </message>
    <message>
        <source>not pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未推送</translation>
    </message>
    <message>
        <source>pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已推送</translation>
    </message>
    <message>
        <source>changed since the push</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>推送后有改动</translation>
    </message>
    <message>
        <source>%L1 behind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>落后 %L1</translation>
    </message>
    <message>
        <source>%L1 fixed upstream</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>上游已修正 %L1</translation>
    </message>
    <message>
        <source>others have pushed to it</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>其他人向其推送过</translation>
    </message>
    <message>
        <source>base unknown</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>基线未知</translation>
    </message>
</context>
<context>
    <name>Carrying</name>
    <message>
        <source>Its line has changed, or gone to another file</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>所在行已改动，或移到了另一个文件</translation>
    </message>
    <message>
        <source>It takes in a new use</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>纳入了一处新的使用</translation>
    </message>
    <message>
        <source>Fixed upstream</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>上游已修正</translation>
    </message>
    <message>
        <source>Its text has gone</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>其文本已不存在</translation>
    </message>
    <message>
        <source>%1: %2 is carried to a changed line.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：%2 已移到改动过的行。</translation>
    </message>
    <message>
        <source>%1: %2 takes in a new use.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：%2 纳入了一处新的使用。</translation>
    </message>
    <message>
        <source>%1: %2 is made on the base already.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：%2 在基线上已完成。</translation>
    </message>
    <message>
        <source>%1: %2 is left out, because its text has gone.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：%2 被略去，因为其文本已不存在。</translation>
    </message>
    <message>
        <source>%1: %2 is held back.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：%2 被暂缓。</translation>
    </message>
</context>
<context>
    <name>CheckoutPlanner</name>
    <message>
        <source>Your uncommitted work cannot be carried over, so nothing was changed. Commit or stash it first. %1</source>
        <translation>无法带走您未提交的工作，因此未做任何更改。请先提交或贮藏。%1</translation>
    </message>
    <message>
        <source>Your uncommitted changes to %1 cannot be carried over, so nothing was changed. Commit or stash them first.</source>
        <translation>无法带走您对 %1 的未提交更改，因此未做任何更改。请先提交或贮藏。</translation>
    </message>
    <message>
        <source>%1: the changes of the formatter or a hook are committed, but conflict with your uncommitted ones. Your version has the fixes alone.</source>
        <translation>%1：格式化工具或钩子的更改已提交，但与你未提交的更改冲突。你的版本只包含修正。</translation>
    </message>
</context>
<context>
    <name>CommitContext</name>
    <message>
        <source>Author: %1</source>
        <translation>作者：%1</translation>
    </message>
</context>
<context>
    <name>CommitIdentity</name>
    <message>
        <source>Git has no identity to commit with. Set one with “git config --global user.name NAME” and “git config --global user.email ADDRESS”.</source>
        <translation>Git 没有可用于提交的身份。请用“git config --global user.name 姓名”和“git config --global user.email 地址”设置。</translation>
    </message>
</context>
<context>
    <name>CommitMaker</name>
    <message>
        <source>The check failed, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>检查未通过，未做任何更改。</translation>
    </message>
    <message>
        <source>Writing the commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在写入提交</translation>
    </message>
    <message>
        <source>The pre-commit hook changed %1, which is more than the batch holds, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>pre-commit 钩子更改了 %1，超出了本批次的范围，未做任何更改。</translation>
    </message>
    <message>
        <source>The pre-commit hook rewrote files of the batch, and its changes were not included, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>pre-commit 钩子改写了本批次的文件，其更改未被纳入，未做任何更改。</translation>
    </message>
    <message>
        <source>The %1 hook failed, so nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 钩子失败，未做任何更改。</translation>
    </message>
    <message>
        <source>The commit message is empty.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交说明为空。</translation>
    </message>
    <message>
        <source>Running the %1 hook</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在运行 %1 钩子</translation>
    </message>
    <message>
        <source>Running the check</source>
        <translation>正在运行检查</translation>
    </message>
</context>
<context>
    <name>Committer</name>
    <message>
        <source>%1 has a conflict. Resolve it and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 存在冲突。请解决后重试。</translation>
    </message>
    <message>
        <source>%1 has been checked out meanwhile.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 在此期间已被检出。</translation>
    </message>
</context>
<context>
    <name>ConfigFolder</name>
    <message>
        <source>%1: the path pattern is malformed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：路径模式格式有误。</translation>
    </message>
    <message>
        <source>%1: a configuration file may have %2 MiB at most.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：配置文件最大为 %2 MiB。</translation>
    </message>
    <message>
        <source>%1: there is no file %2 in the repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：仓库中没有文件 %2。</translation>
    </message>
    <message>
        <source>%1: the key “%2” is unknown, and is ignored.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：未知的键“%2”，已忽略。</translation>
    </message>
    <message>
        <source>%1: Stet cannot apply this pattern (%2), so it warns of the findings that it might cover.</source>
        <translation>%1：Stet 无法应用此模式（%2），因此会对它可能涵盖的结果给出警告。</translation>
    </message>
    <message>
        <source>%1: the pattern is malformed: %2.</source>
        <translation>%1：模式有误：%2。</translation>
    </message>
    <message>
        <source>%1: %2, so Stet warns of the findings that it might cover.</source>
        <translation>%1：%2，因此 Stet 会对它可能涵盖的结果给出警告。</translation>
    </message>
    <message>
        <source>the key “%1” is unknown</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>the pattern “%1” is unknown</source>
        <translation>未知的模式“%1”</translation>
    </message>
    <message>
        <source>%1 is no plain word list in the repository</source>
        <translation>%1 不是仓库中的纯文本词表</translation>
    </message>
    <message>
        <source>this is a program and is never run</source>
        <translation>这是一个程序，绝不会被运行</translation>
    </message>
    <message>
        <source>%1: cspell&apos;s own dictionaries are not read.</source>
        <translation>%1：不会读取 cspell 自带的词典。</translation>
    </message>
    <message>
        <source>%1 is not in the repository</source>
        <translation>%1 不在仓库中</translation>
    </message>
    <message>
        <source>%1: the locale is one of en, en-US and en-GB.</source>
        <translation>%1：区域设置须为 en、en-US 或 en-GB。</translation>
    </message>
    <message>
        <source>%1: Stet does not know the spelling of “%2”, and takes any as right.</source>
        <translation>%1：Stet 不了解“%2”的拼写方式，因此视各种拼法均为正确。</translation>
    </message>
    <message>
        <source>%1: the type “%2” is unknown, and is taken for an extension.</source>
        <translation>%1：类型“%2”未知，将视为扩展名。</translation>
    </message>
    <message>
        <source>%1: %2 takes “%3” for one word, so it allows nothing. Give each word an entry of its own.</source>
        <translation>%1：%2 把“%3”视为一个单词，因此它不允许任何内容。请为每个单词单独写一项。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a word, and is ignored.</source>
        <translation>%1：“%2”不是单词，已被忽略。</translation>
    </message>
</context>
<context>
    <name>ConfigParser</name>
    <message>
        <source>expected a [section] or “key = value”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>应为 [节] 或“键 = 值”</translation>
    </message>
    <message>
        <source>the file holds too many values</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>文件包含的值过多</translation>
    </message>
    <message>
        <source>the values are nested too deeply</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>值的嵌套过深</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>应为列表</translation>
    </message>
    <message>
        <source>expected a table of keys and values</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>应为键值表</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>应为字符串</translation>
    </message>
</context>
<context>
    <name>ConfigWriter</name>
    <message>
        <source>Stet cannot add to %1 as it is laid out. Edit it by hand.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 无法按 %1 现有的格式添加内容。请手动编辑。</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and Stet writes through none.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 是符号链接，Stet 不会通过链接写入。</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile, and is left as it is.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 在此期间已更改，保持原样。</translation>
    </message>
</context>
<context>
    <name>Decision</name>
    <message>
        <source>Undecided again: it has gained a warning since you accepted it.</source>
        <translation>重新待定：您接受之后它有了新的警告。</translation>
    </message>
    <message>
        <source>Undecided again: it has gained a use in %1 since you accepted it.</source>
        <translation>重新待定：您接受之后它在 %1 中有了新的使用。</translation>
    </message>
</context>
<context>
    <name>DecisionStore</name>
    <message>
        <source>%1 was written by a later Stet. Update Stet to use these decisions.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 由更新版本的 Stet 写入。请更新 Stet 以使用这些决定。</translation>
    </message>
    <message>
        <source>Cannot use the saved decisions in %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法使用 %1 中保存的决定：%2</translation>
    </message>
    <message>
        <source>The saved decisions were damaged. They are set aside as %1, and the review starts afresh.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>保存的决定已损坏，已另存为 %1，审阅将重新开始。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Choose a suggestion</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>选择建议</translation>
    </message>
    <message>
        <source>Close or open a row</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>折叠或展开一行</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Configuration in force</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>生效的配置</translation>
    </message>
    <message>
        <source>Written for</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>所属工具</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Left out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Bring In the Selected Files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>纳入所选文件(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已检查 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Configuration and Left-Out Files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>配置与略过的文件</translation>
    </message>
    <message>
        <source>&amp;Correction:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>更正(&amp;C)：</translation>
    </message>
    <message>
        <source>Stet finds all its places. An empty correction removes one that you added.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 会找出它的所有位置。更正留空则移除您添加过的条目。</translation>
    </message>
    <message>
        <source>Add a Correction</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>添加更正</translation>
    </message>
    <message>
        <source>&amp;Wrong word or words:</source>
        <translation>错误的单词或短语(&amp;W)：</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Move in the queue</source>
        <translation>在队列中移动</translation>
    </message>
    <message>
        <source>Read the diff</source>
        <translation>阅读差异</translation>
    </message>
    <message>
        <source>Into the diff, and back</source>
        <translation>进入差异视图并返回</translation>
    </message>
    <message>
        <source>Another line or finding</source>
        <translation>另一行或另一处结果</translation>
    </message>
    <message>
        <source>Take a fix out, or put it in</source>
        <translation>移出或加入一处修正</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Repository and window</source>
        <translation>仓库和窗口</translation>
    </message>
    <message>
        <source>On the page of branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在分支页上</translation>
    </message>
</context>
<context>
    <name>Dictionary</name>
    <message>
        <source>The Hunspell dictionary %1 is not in %2. Install it, or choose another.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在 %2 中找不到 Hunspell 词典 %1。请安装它或另选一个。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The fix of “%1” overlaps another fix.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>对“%1”的修正与另一处修正重叠。</translation>
    </message>
    <message>
        <source>A fix holds a character that %1 cannot encode.</source>
        <translation>某处修正包含 %1 无法编码的字符。</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Cannot write %1: %2. Free some disk space and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法写入 %1：%2。请释放磁盘空间后重试。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check that you may write to its folder.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法写入 %1：%2。请检查您是否有权写入其文件夹。</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 在此期间已更改，未执行任何操作。请重试。</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>Sure</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>确定</translation>
    </message>
    <message>
        <source>Likely</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>很可能</translation>
    </message>
    <message>
        <source>Possible</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>可能</translation>
    </message>
    <message>
        <source>Comments</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>注释</translation>
    </message>
    <message>
        <source>Docs</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>文档</translation>
    </message>
    <message>
        <source>Strings</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Names</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>名称</translation>
    </message>
    <message>
        <source>File names</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Misspellings</source>
        <translation>拼写错误</translation>
    </message>
    <message>
        <source>Slips in sentences</source>
        <translation>句中笔误</translation>
    </message>
    <message>
        <source>Stale names</source>
        <translation>过时的名称</translation>
    </message>
    <message>
        <source>Regional spellings</source>
        <translation>地区拼法</translation>
    </message>
    <message>
        <source>Your own corrections</source>
        <translation>您自己的更正</translation>
    </message>
</context>
<context>
    <name>FixReplayer</name>
    <message>
        <source>Its line has changed, and needs reading again.</source>
        <translation>该行已更改，需要重新阅读。</translation>
    </message>
    <message>
        <source>Other places now have to change with it.</source>
        <translation>现在有其他位置必须随之更改。</translation>
    </message>
    <message>
        <source>A place that has to agree with it has changed.</source>
        <translation>必须与之一致的某个位置已更改。</translation>
    </message>
    <message>
        <source>Checking the fixes on their new base</source>
        <translation>正在新基点上检查修正</translation>
    </message>
    <message>
        <source>The base has changed the same lines of %1, so nothing was changed.</source>
        <translation>基点更改了 %1 的相同行，因此未做任何更改。</translation>
    </message>
</context>
<context>
    <name>Formatter</name>
    <message>
        <source>Running the formatter</source>
        <translation>正在运行格式化工具</translation>
    </message>
    <message>
        <source>The formatter failed, so nothing was changed.</source>
        <translation>格式化工具运行失败，因此未做任何更改。</translation>
    </message>
    <message>
        <source>%1 is left unformatted, because the formatter refuses it without the fixes too.</source>
        <translation>%1 未格式化，因为即使没有这些修正，格式化工具也拒绝处理它。</translation>
    </message>
    <message>
        <source>The formatter failed on %1 once it was fixed, so nothing was changed.</source>
        <translation>%1 修正后格式化工具运行失败，因此未做任何更改。</translation>
    </message>
    <message>
        <source>%1 is left unformatted, because the formatter&apos;s changes near the fixes cannot be taken alone.</source>
        <translation>%1 未格式化，因为格式化工具在修正附近的更改无法单独采用。</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>The input is neither the output of “typos --format json” nor that of codespell.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>输入既不是“typos --format json”的输出，也不是 codespell 的输出。</translation>
    </message>
</context>
<context>
    <name>Incoming</name>
    <message>
        <source>“%1” and “%2” have unrelated histories.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”与“%2”没有共同的历史。</translation>
    </message>
    <message>
        <source>“%1” is both a tag and a branch. Write %2 for the branch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”既是标签也是分支。若指分支，请写 %2。</translation>
    </message>
</context>
<context>
    <name>IsolatingCopier</name>
    <message>
        <source>Cannot copy %1 to the scratch tree: %2.</source>
        <translation>无法将 %1 复制到临时工作树：%2。</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>%1 is damaged or comes from a later Stet.</source>
        <translation>%1 已损坏或来自更新版本的 Stet。</translation>
    </message>
</context>
<context>
    <name>LeftOut</name>
    <message>
        <source>Vendored: fixes belong upstream</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>第三方代码：修正应提交给上游</translation>
    </message>
    <message>
        <source>Generated: the next run would undo a fix</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>自动生成：下次生成会覆盖修正</translation>
    </message>
    <message>
        <source>Lock file</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>锁定文件</translation>
    </message>
    <message>
        <source>Minified</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已压缩</translation>
    </message>
    <message>
        <source>Patch: a fix would stop it applying</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>补丁：修正后将无法应用</translation>
    </message>
    <message>
        <source>Migration: may have run already</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>迁移：可能已经运行过</translation>
    </message>
    <message>
        <source>Licence or credits</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>许可证或致谢</translation>
    </message>
    <message>
        <source>Translation catalogue</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>翻译目录</translation>
    </message>
    <message>
        <source>Excluded by %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>被 %1 排除</translation>
    </message>
    <message>
        <source>Stored through a filter, such as LFS</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>通过 LFS 等过滤器存储</translation>
    </message>
    <message>
        <source>Binary</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Symbolic link, or behind one</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>符号链接或位于其后</translation>
    </message>
    <message>
        <source>Submodule</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>子模块</translation>
    </message>
    <message>
        <source>Not checked out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未检出</translation>
    </message>
    <message>
        <source>Larger than %1 MiB</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>大于 %1 MiB</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 bytes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>第 %1 行超过 %2 字节</translation>
    </message>
    <message>
        <source>Cannot be read: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>Word list: its entries are data</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>词表：其中的条目是数据</translation>
    </message>
    <message>
        <source>Changelog: released entries are history</source>
        <translation>变更日志：已发布的条目保持不变</translation>
    </message>
</context>
<context>
    <name>LeftoverFinder</name>
    <message>
        <source>The comment still has the old name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>注释中仍是旧名称。</translation>
    </message>
    <message>
        <source>This fix is accepted, but left out of the commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此修正已接受，但未纳入本次提交。</translation>
    </message>
    <message>
        <source>The line will have %1 columns, and the project allows %2. L edits it; Space takes its fix out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>该行将有 %1 列，而项目允许 %2 列。L 编辑该行；空格移出其修正。</translation>
    </message>
</context>
<context>
    <name>Lexicon</name>
    <message>
        <source>The dictionary %1 is missing or damaged. Build or install Stet again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>词典 %1 缺失或已损坏。请重新构建或安装 Stet。</translation>
    </message>
</context>
<context>
    <name>Locator</name>
    <message>
        <source>You asked for this correction.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这是您指定的更正。</translation>
    </message>
    <message>
        <source>%1 asks for this correction.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 要求此更正。</translation>
    </message>
    <message>
        <source>Reported by the tool whose output was imported.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>由导入其输出的工具报告。</translation>
    </message>
    <message>
        <source>The British spelling, where the American one is asked for.</source>
        <translation>这是英式拼法，而要求的是美式拼法。</translation>
    </message>
    <message>
        <source>The American spelling, where the British one is asked for.</source>
        <translation>这是美式拼法，而要求的是英式拼法。</translation>
    </message>
</context>
<context>
    <name>OrphanedUseChecker</name>
    <message>
        <source>%1 has a use of “%2” that would be left behind, so nothing was changed. Change that use or put it aside, and try again.</source>
        <translation>%1 中有一处对“%2”的使用会被遗漏，因此未做任何更改。请修改或暂时移开该处使用，然后重试。</translation>
    </message>
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>Rust has neither look-around nor backreferences</source>
        <translation>Rust 不支持环视和反向引用</translation>
    </message>
</context>
<context>
    <name>Placement</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot move to %2, which exists already.</source>
        <translation>无法将 %1 移动到 %2，目标已存在。</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable (chmod u+w), or leave its fixes out.</source>
        <translation>%1 是只读的。请将其设为可写（chmod u+w），或略去其中的修正。</translation>
    </message>
    <message>
        <source>Cannot rename “%1” to “%2”: %3</source>
        <translation>无法将“%1”重命名为“%2”：%3</translation>
    </message>
    <message>
        <source>%1: “%2” was held back, because a name would mean something else afterwards.</source>
        <translation>%1：“%2”已被暂缓，因为修改后某个名称的含义会改变。</translation>
    </message>
    <message>
        <source>%1: “%2” was held back, because the file would be parsed differently afterwards.</source>
        <translation>%1：“%2”已被暂缓，因为修改后文件的解析结果会不同。</translation>
    </message>
</context>
<context>
    <name>Planner</name>
    <message>
        <source>The repository has no commit yet. Make the first one yourself, or fix the work tree only.</source>
        <translation>仓库还没有提交。请自行创建第一个提交，或只修正工作区。</translation>
    </message>
    <message>
        <source>%1 has changed since the scan, and no fix could be placed. Scan again.</source>
        <translation>%1 在扫描后已更改，无法应用任何修正。请重新扫描。</translation>
    </message>
    <message>
        <source>None of the fixes can be made on %1.</source>
        <translation>没有任何修正可以应用到 %1。</translation>
    </message>
    <message>
        <source>%1 has gained uses since the scan, and they are renamed too.</source>
        <translation>%1 在扫描后有了新的使用，它们也会被重命名。</translation>
    </message>
    <message>
        <source>%1: “%2” was left, because its line has changed since the scan.</source>
        <translation>%1：“%2”未被修正，因为该行在扫描后已更改。</translation>
    </message>
    <message>
        <source>%1: not committed, because the line is not in HEAD yet.</source>
        <translation>%1：未提交，因为该行尚不在 HEAD 中。</translation>
    </message>
    <message>
        <source>%1: the fix goes into the file but not the commit, because the line is not in HEAD yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：修正会写入文件，但不进入提交，因为该行尚不在 HEAD 中。</translation>
    </message>
    <message>
        <source>HEAD has gone from %1 to %2.</source>
        <translation>HEAD 已从 %1 切换到 %2。</translation>
    </message>
    <message>
        <source>HEAD has moved to %1.</source>
        <translation>HEAD 已移动到 %1。</translation>
    </message>
    <message>
        <source>The base has moved to %1.</source>
        <translation>基点已移动到 %1。</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 已更改。</translation>
    </message>
    <message>
        <source>The fixes now make other commits.</source>
        <translation>这些修正现在会生成不同的提交。</translation>
    </message>
    <message>
        <source>Stet rewrites only its own commits that are not merged yet, and %1 is not one of them.</source>
        <translation>Stet 只改写自己创建且尚未合并的提交，而 %1 不在其中。</translation>
    </message>
    <message>
        <source>An amend adds to one commit, so it cannot be split.</source>
        <translation>修补只针对一个提交，因此无法拆分。</translation>
    </message>
    <message>
        <source>Stet&apos;s commits on this branch hold no fix of “%1”.</source>
        <translation>Stet 在此分支上的提交不含对“%1”的修正。</translation>
    </message>
    <message>
        <source>Stet&apos;s commits on this branch hold no fix of “%1” under that path.</source>
        <translation>Stet 在此分支上的提交在该路径下不含对“%1”的修正。</translation>
    </message>
    <message>
        <source>The branch stands on %1 already.</source>
        <translation>该分支已基于 %1。</translation>
    </message>
    <message>
        <source>%1 has no fix left, and goes.</source>
        <translation>%1 已不含任何修正，将被移除。</translation>
    </message>
    <message>
        <source>%1 holds %2 already, so Stet does not rewrite it.</source>
        <translation>%1 已包含 %2，因此 Stet 不会改写它。</translation>
    </message>
    <message>
        <source>%1 is made again without its formatter, which is not on record.</source>
        <translation>%1 将在不使用格式化工具的情况下重新生成，因为没有该工具的记录。</translation>
    </message>
    <message>
        <source>None of these fixes is in a commit of yours that has not been pushed yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这些修正都不在你尚未推送的提交中。</translation>
    </message>
    <message>
        <source>%1 stays as it is. %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 保持不变。%2</translation>
    </message>
    <message>
        <source>Stet does not know which branch it follows. Update it by itself, and name its base.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 不知道它跟随哪个分支。请单独更新它并指定基线。</translation>
    </message>
    <message>
        <source>%1 is checked out in another work tree. Open that one in Stet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 已在另一个工作树中检出。请在 Stet 中打开那个工作树。</translation>
    </message>
    <message>
        <source>%1 stands on %2, and will need an update of its own afterwards.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 建立在 %2 之上，之后需要单独更新。</translation>
    </message>
</context>
<context>
    <name>PreviewDiff</name>
    <message>
        <source>×%1: the identical lines are settled together.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>×%1：相同的行会一并处理。</translation>
    </message>
</context>
<context>
    <name>Process</name>
    <message>
        <source>Cannot run %1: %2. Check that it is installed and on the PATH.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法运行 %1：%2。请检查它是否已安装并位于 PATH 中。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 已被移动或删除。</translation>
    </message>
</context>
<context>
    <name>Proposal</name>
    <message>
        <source>spelling</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拼写</translation>
    </message>
    <message>
        <source>wording</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>措辞</translation>
    </message>
    <message>
        <source>rename</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重命名</translation>
    </message>
    <message>
        <source>layout</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>排版</translation>
    </message>
    <message>
        <source>code</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>代码</translation>
    </message>
    <message>
        <source>White space</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>空白</translation>
    </message>
</context>
<context>
    <name>Pushing</name>
    <message>
        <source>Stet pushes only a branch that ends in commits of its own.</source>
        <translation>Stet 只推送以它自己的提交结尾的分支。</translation>
    </message>
    <message>
        <source>There is no remote “%1”. Add your fork with “git remote add”.</source>
        <translation>没有远程仓库“%1”。请用“git remote add”添加您的复刻。</translation>
    </message>
    <message>
        <source>%1 is a base branch, and Stet does not push to one. Choose another name.</source>
        <translation>%1 是基础分支，Stet 不会向其推送。请换一个名称。</translation>
    </message>
    <message>
        <source>The branch has moved since it was shown, so nothing was pushed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支在显示之后发生了变动，因此未推送。</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>A known misspelling</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已知的拼写错误</translation>
    </message>
    <message>
        <source>%1; the word is not in the dictionary.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1；词典中没有这个词。</translation>
    </message>
    <message>
        <source>%1; “%2” is used %3× here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1；“%2”在此出现 %3 次。</translation>
    </message>
    <message>
        <source>Two letters swapped</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>两个字母颠倒</translation>
    </message>
    <message>
        <source>A letter is missing</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>缺少一个字母</translation>
    </message>
    <message>
        <source>A letter too many</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>多了一个字母</translation>
    </message>
    <message>
        <source>Two slips in one word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>一个词中有两处笔误</translation>
    </message>
    <message>
        <source>One wrong letter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>一个字母有误</translation>
    </message>
    <message>
        <source>The word is written twice.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这个词写了两遍。</translation>
    </message>
    <message>
        <source>The article does not fit the sound of the next word.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>冠词与下一个词的读音不符。</translation>
    </message>
    <message>
        <source>A known misspelling of a contraction.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>缩写形式的已知拼写错误。</translation>
    </message>
    <message>
        <source>A real word, but “%1” fits its neighbours far better.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这是一个真实的词，但“%1”更符合上下文。</translation>
    </message>
    <message>
        <source>The sentence reads better with the spaces as in “%1”.</source>
        <translation>按“%1”的方式使用空格，句子更通顺。</translation>
    </message>
    <message>
        <source>The word is not in the dictionary, and “%1” fits the sentence.</source>
        <translation>词典中没有这个词，而“%1”适合此句。</translation>
    </message>
    <message>
        <source>The code beside this comment has “%1” instead.</source>
        <translation>此注释旁的代码用的是“%1”。</translation>
    </message>
    <message>
        <source>The comment beside this name spells it “%1”.</source>
        <translation>此名称旁的注释将其拼作“%1”。</translation>
    </message>
    <message>
        <source>The sentence seems to have a word too many.</source>
        <translation>句子似乎多了一个词。</translation>
    </message>
    <message>
        <source>The sentence seems to lack a word.</source>
        <translation>句子似乎少了一个词。</translation>
    </message>
    <message>
        <source>The sentence calls for the form “%1”.</source>
        <translation>此句需要“%1”这一形式。</translation>
    </message>
    <message>
        <source>Without the mark of its mnemonic, the word is not in the dictionary.</source>
        <translation>去掉助记符标记后，该词不在词典中。</translation>
    </message>
    <message>
        <source>No code has this name, but some has “%1”.</source>
        <translation>代码中没有此名称，但有“%1”。</translation>
    </message>
</context>
<context>
    <name>Remote</name>
    <message>
        <source>ssh does not know or trust the host of %1. Connect to it once in a terminal, and check its key.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>ssh 不认识或不信任 %1 的主机。请在终端中连接一次并核对其密钥。</translation>
    </message>
    <message>
        <source>%1 did not accept your SSH key. Load it with “ssh-add”, and check that your account has it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 不接受你的 SSH 密钥。请用“ssh-add”加载它，并确认你的账户中有该密钥。</translation>
    </message>
    <message>
        <source>%1 wants you to sign in, and git has no valid password or token. Set up a credential helper, or use an SSH address.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 要求登录，但 git 没有有效的密码或令牌。请设置凭据助手，或改用 SSH 地址。</translation>
    </message>
    <message>
        <source>You may not write to %1. Choose your own fork as the remote.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>你无权写入 %1。请选择你自己的复刻作为远程。</translation>
    </message>
    <message>
        <source>There is no repository at the address of %1, or you may not see it. Check the address, and that your fork exists.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 的地址上没有仓库，或你无权查看。请检查地址，并确认你的复刻存在。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check your connection, and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法连接 %1。请检查网络后重试。</translation>
    </message>
    <message>
        <source>%1 lacks history that this shallow clone lacks too. Run “git fetch --unshallow”, and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 缺少一段历史，而此浅克隆也没有。请运行“git fetch --unshallow”后重试。</translation>
    </message>
    <message>
        <source>%1 protects this branch. Push it under another name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 保护此分支。请换个名称推送。</translation>
    </message>
    <message>
        <source>%1 has refused the push by a rule of its own. The details name it; mend that, and push again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 依据自己的规则拒绝了推送。详情中有说明；处理后请再次推送。</translation>
    </message>
    <message>
        <source>Your pre-push hook has stopped the push to %1. The details have its output; mend that, and push again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>你的 pre-push 钩子阻止了向 %1 的推送。详情中有其输出；处理后请再次推送。</translation>
    </message>
    <message>
        <source>Git could not finish with %1. The details have its own words.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Git 未能完成与 %1 的操作。详情中有它的原话。</translation>
    </message>
    <message>
        <source>Fetching %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在获取 %1</translation>
    </message>
    <message>
        <source>%1 holds commits that you have not had on this branch, so it is left as it is. Take them in with git, or push under another name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 含有此分支从未有过的提交，因此保持不变。请用 git 合入它们，或换个名称推送。</translation>
    </message>
</context>
<context>
    <name>Repository</name>
    <message>
        <source>%1 is not a folder.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 不是文件夹。</translation>
    </message>
    <message>
        <source>%1 is not a git repository, nor inside one.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 不是 git 仓库，也不在仓库内。</translation>
    </message>
    <message>
        <source>The repository at %1 is owned by another user. If you trust it, add it to safe.directory in your global git configuration.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>位于 %1 的仓库属于其他用户。如果信任它，请将其加入全局 git 配置的 safe.directory。</translation>
    </message>
    <message>
        <source>%1 uses SHA-256 object names, which Stet cannot read. Work in a SHA-1 repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 使用 SHA-256 对象名，Stet 无法读取。请使用 SHA-1 仓库。</translation>
    </message>
    <message>
        <source>Cannot open the repository at %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法打开位于 %1 的仓库：%2</translation>
    </message>
    <message>
        <source>%1 is a bare repository, with no files to check. Open a clone of it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 是裸仓库，没有可检查的文件。请打开它的克隆。</translation>
    </message>
    <message>
        <source>Cannot write to the repository: %1. Check that the disk has space and that you may write there.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法写入仓库：%1。请检查磁盘空间和写入权限。</translation>
    </message>
    <message>
        <source>The commit that HEAD names cannot be read. “git fsck” shows what is damaged.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法读取 HEAD 指向的提交。可用“git fsck”查看损坏之处。</translation>
    </message>
    <message>
        <source>“%1” is not a valid name for a branch.</source>
        <translation>“%1”不是有效的分支名。</translation>
    </message>
    <message>
        <source>Git could not move the branch, so nothing was changed: %1</source>
        <translation>Git 无法移动分支，因此未做任何更改：%1</translation>
    </message>
    <message>
        <source>A branch named “%1” exists already. Choose another name.</source>
        <translation>名为“%1”的分支已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>There is no revision “%1” in this repository.</source>
        <translation>此仓库中没有修订版本“%1”。</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted.</source>
        <translation>%1 已被移动或删除。</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the disk has space and that you may write there.</source>
        <translation>无法写入 %1。请检查磁盘空间和写入权限。</translation>
    </message>
    <message>
        <source>A hook or the formatter puts “%1” back into %2, so nothing was changed. Fix the text that it takes the word from, or reject that fix.</source>
        <translation>钩子或格式化程序把“%1”写回了 %2，因此未做任何更改。请修正该词的来源文本，或拒绝这项修正。</translation>
    </message>
    <message>
        <source>Git could not merge %1: %2</source>
        <translation>Git 无法合并 %1：%2</translation>
    </message>
    <message>
        <source>Git could not check out %1.</source>
        <translation>Git 无法检出 %1。</translation>
    </message>
    <message>
        <source>%1 lies behind a symbolic link, so nothing was changed.</source>
        <translation>%1 位于符号链接之后，因此未做任何更改。</translation>
    </message>
    <message>
        <source>%1 has lines that its filter hides from git and that would be lost, so nothing was changed. Move the file away, bring back git&apos;s version with “git restore”, and try again.</source>
        <translation>%1 中有被过滤器对 Git 隐藏的行，这些行将会丢失，因此未做任何更改。请移走该文件，用“git restore”恢复 Git 的版本，然后重试。</translation>
    </message>
    <message>
        <source>%1 is not tracked and would be overwritten, so nothing was changed. Move it away first.</source>
        <translation>%1 未被跟踪且会被覆盖，因此未做任何更改。请先将其移走。</translation>
    </message>
</context>
<context>
    <name>ReviewDiff</name>
    <message>
        <source>rename</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重命名</translation>
    </message>
    <message>
        <source>linked</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已关联</translation>
    </message>
    <message>
        <source>×%1: the same line stands at %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>×%1：相同的行还见于 %2</translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message>
        <source>There is no revision “%1” in this repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>本仓库中没有修订版本“%1”。</translation>
    </message>
    <message>
        <source>Counting words</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在统计单词</translation>
    </message>
    <message>
        <source>Judging words</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在判定单词</translation>
    </message>
    <message>
        <source>Locating typos</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在定位拼写错误</translation>
    </message>
    <message>
        <source>Tracing names</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在追踪名称</translation>
    </message>
    <message>
        <source>%1 is an empty repository: it tracks no files. Add some with “git add”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 是空仓库，没有跟踪任何文件。请用“git add”添加。</translation>
    </message>
    <message numerus="yes">
        <source>%n imported file(s) are not tracked in this repository.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>有 %n 个导入的文件未被本仓库跟踪。</numerusform>
        </translation>
    </message>
    <message>
        <source>The path pattern “%1” is malformed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>路径模式“%1”格式有误。</translation>
    </message>
    <message>
        <source>This clone is shallow. Fetch the history of both branches, as with “git fetch --unshallow”; in CI, set “fetch-depth: 0” (GitHub) or “GIT_DEPTH: 0” (GitLab).</source>
        <translation>这是浅克隆。请获取两个分支的历史，例如使用“git fetch --unshallow”；在 CI 中请设置“fetch-depth: 0”（GitHub）或“GIT_DEPTH: 0”（GitLab）。</translation>
    </message>
    <message>
        <source>Stet cannot scan more than %L1 files.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 无法扫描超过 %L1 个文件。</translation>
    </message>
    <message>
        <source>Stet cannot tell where %1 parted from “%2”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 无法确定 %1 从何处与“%2”分叉。</translation>
    </message>
</context>
<context>
    <name>ScratchTree</name>
    <message>
        <source>Updating the scratch tree</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在更新临时工作树</translation>
    </message>
    <message>
        <source>Cannot create %1, where hooks and checks run.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法创建用于运行钩子和检查的 %1。</translation>
    </message>
    <message>
        <source>Running the %1 hook</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在运行 %1 钩子</translation>
    </message>
</context>
<context>
    <name>SentenceModel</name>
    <message>
        <source>The sentence model cannot run: XNNPACK gives status %1.</source>
        <translation>句子模型无法运行：XNNPACK 返回状态 %1。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>English only</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>仅英语</translation>
    </message>
    <message>
        <source>English and %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>英语和 %1</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Dictionary:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>词典(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>La&amp;nguage, after a restart:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>语言（重启后生效）(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Font size of the diff:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>差异字号(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Editor:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>编辑器(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Message template:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交说明模板(&amp;M)：</translation>
    </message>
    <message>
        <source>Settings</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>设置</translation>
    </message>
    <message>
        <source>And to the &amp;list of the project&apos;s own checker</source>
        <translation>同时写入项目自带检查器的词表(&amp;L)</translation>
    </message>
    <message>
        <source>The project&apos;s %1</source>
        <translation>项目的 %1</translation>
    </message>
    <message>
        <source>A private list for this clone</source>
        <translation>此克隆的私有词表</translation>
    </message>
    <message>
        <source>A private list for all your repositories</source>
        <translation>您所有仓库的私有词表</translation>
    </message>
    <message>
        <source>“Always a &amp;word” writes to:</source>
        <translation>“始终视为单词”写入(&amp;W)：</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Undecided</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>Probable bug</source>
        <translation>疑似缺陷</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已阻止</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Partly decided</source>
        <translation>部分已决定</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已决定</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>The last commit is not one of Stet&apos;s. Name the branch&apos;s base with --since.</source>
        <translation>最后一个提交不是 Stet 创建的。请用 --since 指定分支的基点。</translation>
    </message>
    <message>
        <source>Stet has made none of the commits since %1.</source>
        <translation>自 %1 以来的提交都不是 Stet 创建的。</translation>
    </message>
</context>
<context>
    <name>Transaction</name>
    <message>
        <source>Another Stet is changing this repository. Try again when it is done.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>另一个 Stet 正在更改此仓库。请等它完成后重试。</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check that the disk has space and that you may write there.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法写入 %1。请检查磁盘空间和写入权限。</translation>
    </message>
    <message>
        <source>A %1 is in progress. Finish it, or end it with “git %1 --abort”, and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 正在进行。请完成它，或用“git %1 --abort”中止后重试。</translation>
    </message>
    <message>
        <source>%1 exists, so another git process is at work. Wait for it; if none is running, delete that file.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 存在，说明另一个 git 进程正在运行。请等待；若没有进程在运行，请删除该文件。</translation>
    </message>
    <message>
        <source>Writing the journal</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在写入日志</translation>
    </message>
    <message>
        <source>Locking the branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在锁定分支</translation>
    </message>
    <message>
        <source>HEAD moved meanwhile, so nothing was changed. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>HEAD 在此期间已移动，未做任何更改。请重试。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在写入 %1</translation>
    </message>
    <message>
        <source>Updating the index</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在更新索引</translation>
    </message>
    <message>
        <source>Moving the branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在移动分支</translation>
    </message>
    <message>
        <source>Closing the journal</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在关闭日志</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 在此期间已更改，未执行任何操作。请重试。</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法将 %1 移动到 %2。</translation>
    </message>
    <message>
        <source>%1 Some files hold their fixes already; Stet will take them back when it next starts.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 部分文件已写入修正；Stet 将在下次启动时撤回。</translation>
    </message>
    <message>
        <source>the undo of “%1”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤销“%1”</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1, and has now finished it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 在执行%1时被中断，现已将其完成。</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1, and has rolled it back.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 在执行%1时被中断，现已将其回滚。</translation>
    </message>
    <message>
        <source>Stet was interrupted, and cannot take back what it had begun: %1 See “git status” for fixes that are left in your files. The journal is set aside as %2.</source>
        <translation>Stet 被中断，且无法撤回已开始的操作：%1 可用“git status”查看留在文件中的修正。日志已另存为 %2。</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1. You have worked on since, so it has not switched to %2; see “git status”.</source>
        <translation>Stet 在%1期间被中断。此后您继续了工作，因此它没有切换到 %2；请查看“git status”。</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1. HEAD has moved since, so it has left your files as they are; some may hold its changes.</source>
        <translation>Stet 在%1期间被中断。此后 HEAD 已移动，因此您的文件保持原样；其中一些可能含有它的更改。</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1, and cannot roll it back yet. %2</source>
        <translation>Stet 在%1期间被中断，目前还无法回滚。%2</translation>
    </message>
    <message>
        <source>Stet was interrupted during %1. It has taken back what it could, but these files have changed since: %2.</source>
        <translation>Stet 在%1期间被中断。它已尽可能撤回，但这些文件此后已更改：%2。</translation>
    </message>
    <message>
        <source>%1 cannot move to %2, which exists already. Move that file away and try again.</source>
        <translation>无法将 %1 移动到 %2，目标已存在。请移走该文件后重试。</translation>
    </message>
    <message>
        <source>Checking out files</source>
        <translation>正在检出文件</translation>
    </message>
    <message>
        <source>Stet was interrupted, and cannot take back what it had begun yet: %1 It will try again when it next starts.</source>
        <translation>Stet 被中断，暂时无法撤回已开始的操作：%1 下次启动时将重试。</translation>
    </message>
    <message>
        <source>An interrupted batch has to be taken back first, so nothing was changed. To give it up, delete %1.</source>
        <translation>必须先撤回被中断的批次，因此未做任何更改。若要放弃它，请删除 %1。</translation>
    </message>
</context>
<context>
    <name>UncommittedMerger</name>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translation>%1 在此期间已更改，因此未执行任何操作。请重试。</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>Undid “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已撤销“%1”。</translation>
    </message>
    <message>
        <source>its fixes are not in the files that are checked out.</source>
        <translation>其修正不在当前检出的文件中。</translation>
    </message>
    <message>
        <source>“%1” cannot be undone: %2</source>
        <translation>无法撤销“%1”：%2</translation>
    </message>
    <message>
        <source>It was taken back in your files only; a commit that you have made since may still hold its fixes.</source>
        <translation>仅在您的文件中撤回；您此后所做的提交可能仍含有这些修正。</translation>
    </message>
    <message>
        <source>git has pruned the earlier commits.</source>
        <translation>git 已清除早先的提交。</translation>
    </message>
    <message>
        <source>The branch %1 still holds it.</source>
        <translation>分支 %1 仍包含它。</translation>
    </message>
    <message>
        <source>%1 is checked out. Switch to another branch there, and try again.</source>
        <translation>%1 已被检出。请在那里切换到其他分支后重试。</translation>
    </message>
    <message>
        <source>its commit is no longer on its branch. If it was squashed or rebased, use “git revert”.</source>
        <translation>其提交已不在原分支上。若它已被压缩或变基，请使用“git revert”。</translation>
    </message>
    <message>
        <source>the branch has been pushed or added to since. It was at %1 before.</source>
        <translation>该分支此后已被推送或有新增提交。它之前位于 %1。</translation>
    </message>
    <message>
        <source>Other commits follow it, so the new commit %1 reverts it.</source>
        <translation>其后还有其他提交，因此由新提交 %1 将其还原。</translation>
    </message>
    <message>
        <source>%1 holds it, so the new commit %2 reverts it.</source>
        <translation>%1 包含它，因此由新提交 %2 将其还原。</translation>
    </message>
    <message>
        <source>That batch is no longer the last one, and Stet undoes only the last.</source>
        <translation>该批次已不是最后一批，而 Stet 只撤销最后一批。</translation>
    </message>
    <message>
        <source>You stay on %1, since %2 has moved, has gone or is checked out elsewhere.</source>
        <translation>您仍在 %1 上，因为 %2 已移动、已删除或已在别处检出。</translation>
    </message>
    <message>
        <source>your later changes to %1 conflict with it, or git has pruned the earlier version.</source>
        <translation>你之后对 %1 的更改与之冲突，或者 Git 已清除较早的版本。</translation>
    </message>
</context>
<context>
    <name>Warning</name>
    <message>
        <source>Its line was edited in the window; commit it from there.</source>
        <translation>该行已在窗口中编辑；请从那里提交。</translation>
    </message>
    <message>
        <source>Already committed on %1.</source>
        <translation>已在 %1 上提交。</translation>
    </message>
    <message>
        <source>This edit touches code.</source>
        <translation>此编辑涉及代码。</translation>
    </message>
    <message>
        <source>This edit changes where a comment or a string ends.</source>
        <translation>此编辑改变了注释或字符串的结束位置。</translation>
    </message>
    <message>
        <source>“%1” is not a valid new name in %2.</source>
        <translation>“%1”在 %2 中不是有效的新名称。</translation>
    </message>
    <message>
        <source>“%1” is a keyword at %2.</source>
        <translation>“%1”在 %2 处是关键字。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>%1 holds a link, a submodule or files that are not checked out.</source>
        <translation>%1 含有链接、子模块或未检出的文件。</translation>
    </message>
    <message>
        <source>“%1” is already in use at %2.</source>
        <translation>“%1”已在 %2 处使用。</translation>
    </message>
    <message>
        <source>Another class has a member “%1”, at %2, which this one could override.</source>
        <translation>另一个类在 %2 处有成员“%1”，此成员可能会覆盖它。</translation>
    </message>
    <message>
        <source>“%1” is also being renamed to “%2”, at %3.</source>
        <translation>“%1”在 %3 处也将被重命名为“%2”。</translation>
    </message>
    <message>
        <source>This moves %1: links and imports from outside the repository would break.</source>
        <translation>这会移动 %1：来自仓库外部的链接和导入将失效。</translation>
    </message>
    <message>
        <source>It is built by token pasting at %1.</source>
        <translation>它在 %1 处由记号粘贴生成。</translation>
    </message>
    <message>
        <source>Stet finds no declaration in this repository for its use at %1, so it is probably someone else&apos;s API.</source>
        <translation>Stet 在此仓库中找不到 %1 处所用名称的声明，因此它很可能是他人的 API。</translation>
    </message>
    <message>
        <source>It is also a string or setting at %1, which may be a stored key, a flag or a binding.</source>
        <translation>它在 %1 处也是字符串或设置，可能是已存储的键、选项或绑定。</translation>
    </message>
    <message>
        <source>Nothing here uses the member at %1, so a base class or a computed name may reach it.</source>
        <translation>此处没有代码使用 %1 处的成员，因此基类或动态生成的名称可能会访问它。</translation>
    </message>
    <message>
        <source>It is public: %1 is an installed or exported header.</source>
        <translation>它是公开的：%1 是被安装或导出的头文件。</translation>
    </message>
    <message>
        <source>It is public: %1 declares it, without an underscore, in a Python package.</source>
        <translation>它是公开的：%1 在 Python 包中声明了它，且不带下划线。</translation>
    </message>
    <message>
        <source>It is public: %1 exports it.</source>
        <translation>它是公开的：%1 导出了它。</translation>
    </message>
    <message>
        <source>It is public: at %1 it names a field of a schema or of data.</source>
        <translation>它是公开的：在 %1 处它是模式或数据的字段名。</translation>
    </message>
    <message>
        <source>It is public: at %1 it may be an environment variable or a build option.</source>
        <translation>它是公开的：在 %1 处它可能是环境变量或构建选项。</translation>
    </message>
    <message>
        <source>It also stands at %1, in a file that Stet does not change.</source>
        <translation>它也出现在 %1，而 Stet 不会更改该文件。</translation>
    </message>
    <message>
        <source>It may be built by token pasting, or be part of a name that is.</source>
        <translation>它可能由记号粘贴生成，或是此类名称的一部分。</translation>
    </message>
    <message>
        <source>Probably a bug: nothing declares this name, and “%1” is in use at %2. Changing it changes what the program does.</source>
        <translation>疑似缺陷：没有任何地方声明此名称，而“%1”在 %2 处使用。更改它会改变程序的行为。</translation>
    </message>
    <message>
        <source>The apostrophe could end the string.</source>
        <translation>撇号可能会结束该字符串。</translation>
    </message>
    <message>
        <source>This string is compared with text that Stet does not find in this repository.</source>
        <translation>此字符串与某段文本进行比较，而 Stet 在此仓库中找不到该文本。</translation>
    </message>
    <message>
        <source>A test uses this string as data, so its result may depend on the spelling.</source>
        <translation>某个测试将此字符串用作数据，其结果可能取决于拼写。</translation>
    </message>
    <message>
        <source>Tests read this file, and Stet does not find where its text comes from.</source>
        <translation>测试会读取此文件，而 Stet 找不到其文本的来源。</translation>
    </message>
    <message>
        <source>This mentions the name at %1, which would keep its spelling.</source>
        <translation>这里提到了 %1 处的名称，而该名称将保持原拼写。</translation>
    </message>
    <message>
        <source>This is part of a name, which would keep its spelling in the code.</source>
        <translation>这是某个名称的一部分，而该名称在代码中将保持原拼写。</translation>
    </message>
    <message>
        <source>“%1” at %2 may take the name as data.</source>
        <translation>%2 处的“%1”可能把该名称当作数据。</translation>
    </message>
    <message>
        <source>The macro “%1” at %2 makes a string or another name of it.</source>
        <translation>%2 处的宏“%1”会用它生成字符串或另一个名称。</translation>
    </message>
    <message>
        <source>It is given to “%1” at %2, a macro that this repository does not define.</source>
        <translation>它在 %2 处被传给“%1”，而此仓库未定义该宏。</translation>
    </message>
    <message>
        <source>“%1” at %2 may reach it by its name at run time.</source>
        <translation>%2 处的“%1”可能在运行时按名称访问它。</translation>
    </message>
    <message>
        <source>At %2 it is a member of “%1”, which Stet does not find declared in this repository.</source>
        <translation>在 %2 处它是“%1”的成员，而 Stet 在此仓库中找不到其声明。</translation>
    </message>
    <message>
        <source>The class at %2 inherits from “%1”, whose members Stet does not know.</source>
        <translation>%2 处的类继承自“%1”，而 Stet 不了解其成员。</translation>
    </message>
    <message>
        <source>The class at %2 may inherit a member “%1” already.</source>
        <translation>%2 处的类可能已继承了成员“%1”。</translation>
    </message>
    <message>
        <source>A related class has a member “%1”, at %2.</source>
        <translation>某个相关的类在 %2 处有成员“%1”。</translation>
    </message>
    <message>
        <source>The macro at %2 uses another “%1”, which this one would hide.</source>
        <translation>%2 处的宏使用了另一个“%1”，此名称会将其遮蔽。</translation>
    </message>
    <message>
        <source>Nothing declares “%1” at %2, so it may be made from this name.</source>
        <translation>%2 处的“%1”没有声明，因此它可能由此名称生成。</translation>
    </message>
    <message>
        <source>A key, an option or an expected output at %1 may be made from this name.</source>
        <translation>%1 处的键、选项或预期输出可能由此名称生成。</translation>
    </message>
    <message>
        <source>The project forbids this word and names no replacement.</source>
        <translation>项目禁用此词，且未指定替换词。</translation>
    </message>
    <message>
        <source>This looks like part of an address, a hash, code or another language.</source>
        <translation>这看起来像地址、哈希、代码或其他语言的一部分。</translation>
    </message>
    <message>
        <source>A tool reads this comment, as expected output, a directive or a grammar.</source>
        <translation>有工具会把此注释当作预期输出、指令或文法来读取。</translation>
    </message>
    <message>
        <source>This string holds a query, a command or other code.</source>
        <translation>此字符串含有查询、命令或其他代码。</translation>
    </message>
    <message>
        <source>A configuration key or value: programs may expect this spelling.</source>
        <translation>配置的键或值：程序可能依赖这种拼写。</translation>
    </message>
    <message>
        <source>Stet does not know this file&apos;s format, so a program may read this text.</source>
        <translation>Stet 不了解此文件的格式，因此可能有程序读取这段文本。</translation>
    </message>
    <message>
        <source>This is written as code, and may be a name that is spelled so elsewhere.</source>
        <translation>这是以代码形式书写的，可能是别处就这样拼写的名称。</translation>
    </message>
    <message>
        <source>This may be the name of a person or a product.</source>
        <translation>这可能是人名或产品名。</translation>
    </message>
    <message>
        <source>This string looks like a key, which other code or stored data may expect.</source>
        <translation>此字符串看起来像一个键，其他代码或已存数据可能依赖它。</translation>
    </message>
    <message>
        <source>The word is quoted, so it may be meant as it stands.</source>
        <translation>该词带有引号，可能本意就是如此。</translation>
    </message>
    <message>
        <source>This may be part of a path.</source>
        <translation>这可能是路径的一部分。</translation>
    </message>
    <message>
        <source>This text looks up the link that %1 defines.</source>
        <translation>这段文本引用了 %1 定义的链接。</translation>
    </message>
    <message>
        <source>In a doc comment, a word in brackets links to the name that it spells.</source>
        <translation>在文档注释中，方括号内的词会链接到同名的名称。</translation>
    </message>
    <message>
        <source>The table&apos;s columns would no longer line up.</source>
        <translation>表格的各列将不再对齐。</translation>
    </message>
    <message>
        <source>The same text stands at %1, which Stet does not change.</source>
        <translation>相同的文本出现在 %1，而 Stet 不会更改那里。</translation>
    </message>
    <message>
        <source>The same text stands at %1, where a program reads it.</source>
        <translation>相同的文本出现在 %1，那里有程序读取它。</translation>
    </message>
    <message>
        <source>A message with this name in it is repeated at %1.</source>
        <translation>含有此名称的消息在 %1 处重复出现。</translation>
    </message>
    <message>
        <source>The expected output at %1 is lined up in columns, which would shift.</source>
        <translation>%1 处的预期输出按列对齐，各列将会错位。</translation>
    </message>
    <message>
        <source>The rule at %1 may exempt this, and Stet cannot apply it.</source>
        <translation>%1 处的规则可能豁免此处，而 Stet 无法应用它。</translation>
    </message>
    <message>
        <source>This quotes a name, which may be spelled so where it is defined.</source>
        <translation>这里引用了一个名称，其定义处可能就是这样拼写的。</translation>
    </message>
    <message>
        <source>Stet would leave this file out, as it does vendored and generated ones.</source>
        <translation>Stet 本会略过此文件，如同第三方文件和生成的文件。</translation>
    </message>
    <message>
        <source>%1 may look for this text.</source>
        <translation>%1 可能会查找这段文本。</translation>
    </message>
    <message>
        <source>The number beside this string may be its length, which would change.</source>
        <translation>这个字符串旁边的数字可能是它的长度，而长度会改变。</translation>
    </message>
    <message>
        <source>Stet could not look for what this edit affects: %1</source>
        <translation>Stet 无法查找此编辑的影响范围：%1</translation>
    </message>
    <message>
        <source>This edit changes a text that has to agree with %1, but leaves that place as it is.</source>
        <translation>此编辑更改了必须与 %1 保持一致的文本，却没有更改那一处。</translation>
    </message>
    <message>
        <source>This edit touches code: it changes “%1”, and not its use at %2.</source>
        <translation>此编辑涉及代码：它更改了“%1”，却没有更改其在 %2 的使用。</translation>
    </message>
    <message>
        <source>The same words stand at %1, where a program may read them.</source>
        <translation>%1 处有相同的文字，程序可能会读取它们。</translation>
    </message>
    <message>
        <source>The name of the file %1 has the same words.</source>
        <translation>文件 %1 的名称含有相同的文字。</translation>
    </message>
    <message>
        <source>It may also stand in files that this clone has not downloaded.</source>
        <translation>它也可能出现在此克隆尚未下载的文件中。</translation>
    </message>
    <message>
        <source>%1 holds the checksum of %2, which would change.</source>
        <translation>%1 含有 %2 的校验和，修改后校验和会改变。</translation>
    </message>
    <message>
        <source>The same package uses another “%1” at %2, which this one would hide.</source>
        <translation>同一个包在 %2 处使用了另一个“%1”，它会被此名称遮蔽。</translation>
    </message>
    <message>
        <source>A header that this file may include declares “%1” at %2.</source>
        <translation>此文件可能包含的头文件在 %2 处声明了“%1”。</translation>
    </message>
    <message>
        <source>The corrected text stands at %1 already, and would be there twice.</source>
        <translation>更正后的文本已存在于 %1，修改后会重复。</translation>
    </message>
    <message>
        <source>At %1 it is given to a command, which may expect this spelling.</source>
        <translation>在 %1 处它被传给一条命令，该命令可能依赖此拼写。</translation>
    </message>
    <message>
        <source>Stet has no grammar for %1, and so cannot tell its scope there.</source>
        <translation>Stet 没有适用于 %1 的语法，因此无法确定它在那里的作用域。</translation>
    </message>
    <message>
        <source>Too many files have “%1” to rule out a clash, such as %2.</source>
        <translation>含有“%1”的文件太多，无法排除冲突，例如 %2。</translation>
    </message>
    <message>
        <source>Nothing shows that this string is for people, so a program may depend on it.</source>
        <translation>没有证据表明此字符串是给人看的，程序可能依赖它。</translation>
    </message>
    <message>
        <source>A translatable string with no catalogue here: changing it detaches its translations.</source>
        <translation>可翻译的字符串，但此处没有翻译目录：修改它会使其与译文脱离。</translation>
    </message>
    <message>
        <source>The parser does not understand the code at %1.</source>
        <translation>解析器无法理解 %1 处的代码。</translation>
    </message>
    <message>
        <source>%1 lists or stores fields under their names, and that file uses this field&apos;s class.</source>
        <translation>%1 按名称列出或存储字段，而该文件使用了此字段所属的类。</translation>
    </message>
    <message>
        <source>A related class reaches members by computed names, at %1.</source>
        <translation>一个相关的类在 %1 处通过计算得到的名称访问成员。</translation>
    </message>
    <message>
        <source>The system may declare “%1” at %2.</source>
        <translation>系统可能在 %2 处声明了“%1”。</translation>
    </message>
    <message>
        <source>The line would pass the limit of %1 columns that %2 sets.</source>
        <translation>该行会超过 %2 设定的 %1 列上限。</translation>
    </message>
    <message>
        <source>This changes code.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改动了代码。</translation>
    </message>
    <message>
        <source>Nothing shows that only people read this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有证据表明这段文本只供人阅读。</translation>
    </message>
    <message>
        <source>This changes an example of code, markup or the target of a link.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改动了代码示例、标记或链接目标。</translation>
    </message>
    <message>
        <source>A tool may read this comment.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>可能有工具会读取这条注释。</translation>
    </message>
    <message>
        <source>This changes an address.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改动了地址。</translation>
    </message>
    <message>
        <source>This changes a placeholder, an escape or a tag.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改动了占位符、转义序列或标签。</translation>
    </message>
    <message>
        <source>This brings in %1, which is invisible or only looks like a Latin letter.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处引入了 %1，该字符不可见，或只是形似拉丁字母。</translation>
    </message>
    <message>
        <source>No parser has shown that this leaves the file&apos;s meaning as it was.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有解析器能证明此改动不影响文件的含义。</translation>
    </message>
    <message>
        <source>A name means something else afterwards.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>改动后，某个名称的含义会不同。</translation>
    </message>
    <message>
        <source>This file is new, or was empty.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此文件是新增的，或原先为空。</translation>
    </message>
    <message>
        <source>This file is deleted.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此文件被删除。</translation>
    </message>
    <message>
        <source>This changes whether the file is executable.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改变了文件是否可执行。</translation>
    </message>
    <message>
        <source>This changes a symbolic link or a submodule.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改动了符号链接或子模块。</translation>
    </message>
    <message>
        <source>This file is binary, or too large to compare.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此文件是二进制文件，或因太大而无法比较。</translation>
    </message>
    <message>
        <source>This changes the file&apos;s encoding or its line ends.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处改变了文件的编码或换行符。</translation>
    </message>
    <message>
        <source>This makes a new mistake: “%1”, for “%2”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处引入了新的错误：“%1”，应为“%2”。</translation>
    </message>
    <message>
        <source>The base has changed this place since the branch parted from it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>自该分支分叉以来，基础分支已改动此处。</translation>
    </message>
    <message>
        <source>The branch leaves the old name at %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>该分支在 %1 保留了旧名称。</translation>
    </message>
    <message>
        <source>The base has gained a use of the old name at %1, which a merge would leave.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>基础分支在 %1 新增了对旧名称的使用，合并后它会被遗留。</translation>
    </message>
    <message>
        <source>Stet would not correct the name so, and tools find some names by their spelling.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 不会这样更正此名称，而有些工具会按拼写查找名称。</translation>
    </message>
    <message>
        <source>This text has to agree with %1, which the branch does not change in the same way.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这段文本必须与 %1 一致，但该分支没有对那里作相同的改动。</translation>
    </message>
    <message>
        <source>%1 bears the name too, and moves with it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 也使用此名称，会随之移动。</translation>
    </message>
    <message>
        <source>A function that this one calls would see it in place of the “%1” at %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>被此函数调用的函数会看到它，而不是 %2 处的“%1”。</translation>
    </message>
    <message>
        <source>This is in the message of a commit of yours. Reword it with “git commit --fixup=reword:%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这位于你的一条提交说明中。请用“git commit --fixup=reword:%1”改写。</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Leave “%1” as it is here: it changes in all its places together, or in none.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>请保持此处的“%1”不变：它要么在所有位置一起改，要么都不改。</translation>
    </message>
    <message>
        <source>No warning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无警告</translation>
    </message>
    <message>
        <source>Stet has no replacement that it can make here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 在此处没有可执行的替换。</translation>
    </message>
</context>
<context>
    <name>stet::Banner</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Output of git</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>git 的输出</translation>
    </message>
    <message>
        <source>Detai&amp;ls</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>详情(&amp;L)</translation>
    </message>
</context>
<context>
    <name>stet::BranchList</name>
    <message>
        <source>Fetching</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在获取</translation>
    </message>
    <message>
        <source>This repository has no remote. Add one with “git remote add”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此仓库没有远程。请用“git remote add”添加。</translation>
    </message>
</context>
<context>
    <name>stet::BranchesPage</name>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>修正</translation>
    </message>
    <message>
        <source>State</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>状态</translation>
    </message>
    <message>
        <source>Base</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>基线</translation>
    </message>
    <message>
        <source>Last commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>最近的提交</translation>
    </message>
    <message>
        <source>The fetch was cancelled.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>获取已取消。</translation>
    </message>
    <message>
        <source>The branch&apos;s fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>该分支的修正</translation>
    </message>
    <message>
        <source>Space on a fix drops its word from that file.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在某处修正上按空格，可从该文件撤下这个词的修正。</translation>
    </message>
    <message>
        <source>No branches of fixes yet</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>还没有修正分支</translation>
    </message>
    <message>
        <source>Accept some fixes in the review, and commit them to a new branch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>请在审阅中接受一些修正，并把它们提交到新分支。</translation>
    </message>
    <message>
        <source>The states are those of the last fetch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>状态以上次获取为准。</translation>
    </message>
    <message>
        <source>Fetched just now</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>刚刚获取</translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n minute(s) ago</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 分钟前获取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n hour(s) ago</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 小时前获取</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n day(s) ago</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 天前获取</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (checked out)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1（已检出）</translation>
    </message>
    <message>
        <source>Select the fixes to drop, and press the key again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>请选择要撤下的修正，然后再按一次该键。</translation>
    </message>
</context>
<context>
    <name>stet::ChipRow</name>
    <message>
        <source>Clear: %1</source>
        <translation>清除：%1</translation>
    </message>
</context>
<context>
    <name>stet::CommitDialog</name>
    <message>
        <source>Commit message</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>Commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交</translation>
    </message>
    <message>
        <source>Commit Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交修正</translation>
    </message>
    <message>
        <source>Apply to the &amp;Work Tree</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>应用到工作区(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Stage the Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>暂存修正(&amp;S)</translation>
    </message>
    <message>
        <source>Save a &amp;Patch…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>保存补丁(&amp;P)…</translation>
    </message>
    <message>
        <source>Copy a &amp;Markdown Summary</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>复制 Markdown 摘要(&amp;M)</translation>
    </message>
    <message>
        <source>The summary is on the clipboard.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>摘要已复制到剪贴板。</translation>
    </message>
    <message numerus="yes">
        <source>Make %n Commit(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>创建 %n 个提交</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a Patch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>保存补丁</translation>
    </message>
    <message>
        <source>Fi&amp;les</source>
        <translation>文件(&amp;L)</translation>
    </message>
    <message>
        <source>Stage to Finish by &amp;Hand</source>
        <translation>暂存后手动完成(&amp;H)</translation>
    </message>
    <message>
        <source>To take a fix out, click its check mark, or press Space on it. L edits a line.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>要移出某处修正，请点击其对勾或在其上按空格。L 编辑一行。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n &amp;Accepted Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已接受 %n 处修正中的 %1 处(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>The fix is taken out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>该修正已移出。</translation>
    </message>
    <message numerus="yes">
        <source>Commit %1 of %n Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>提交 %n 处修正中的 %1 处</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>提交 %n 处修正</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept Anyway</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>仍然接受</translation>
    </message>
    <message>
        <source>Only a line with a fix of its own can be edited here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这里只能编辑本身带有修正的行。</translation>
    </message>
</context>
<context>
    <name>stet::CommitForm</name>
    <message>
        <source>The detached HEAD</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分离的 HEAD</translation>
    </message>
    <message>
        <source>The current branch, %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>当前分支 %1</translation>
    </message>
    <message>
        <source>A new branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>新分支</translation>
    </message>
    <message>
        <source>One branch for each part</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>每部分一个分支</translation>
    </message>
    <message>
        <source>Branch name</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支名</translation>
    </message>
    <message>
        <source>One commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>一个提交</translation>
    </message>
    <message>
        <source>By folder</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按文件夹</translation>
    </message>
    <message>
        <source>By kind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By number of files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按文件数</translation>
    </message>
    <message>
        <source>Depth, or files for each commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>深度或每个提交的文件数</translation>
    </message>
    <message>
        <source>Commit &amp;to:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交到(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Split:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拆分(&amp;S)：</translation>
    </message>
    <message>
        <source>Include %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>包含 %1</translation>
    </message>
    <message>
        <source>Where paths differ</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>路径分叉处</translation>
    </message>
    <message>
        <source>Depth</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>深度</translation>
    </message>
    <message>
        <source>The last commit (amend)</source>
        <translation>最后一个提交（修补）</translation>
    </message>
    <message>
        <source>&amp;Base:</source>
        <translation>基点(&amp;B)：</translation>
    </message>
    <message>
        <source>Your unpushed commits (fixup!)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>你未推送的提交（fixup!）</translation>
    </message>
</context>
<context>
    <name>stet::DecisionBar</name>
    <message>
        <source>Replacement</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>替换为</translation>
    </message>
    <message>
        <source>%1 undecided, %2 accepted, %3 rejected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 处未决定，%2 处已接受，%3 处已拒绝</translation>
    </message>
    <message>
        <source>Committed on %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已提交到 %1。</translation>
    </message>
    <message>
        <source>⊘ Blocked: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>⊘ 已阻止：%1</translation>
    </message>
    <message>
        <source>Edited line</source>
        <translation>已编辑的行</translation>
    </message>
    <message>
        <source>Your edit: %1</source>
        <translation>您的编辑：%1</translation>
    </message>
    <message numerus="yes">
        <source>These %n place(s) repeat one text, and change together.</source>
        <translation>
            <numerusform>这 %n 处重复同一段文本，会一起更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Self-contained: a parser has read every use, and Stet has found nothing else that depends on the name.</source>
        <translation>自包含：解析器已读取每处用法，Stet 未发现其他依赖此名称的地方。</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) with one warning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 处修正有同一警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 处修正</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⚠ Accepting leaves %n warned fix(es) for you to look at.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>⚠ 接受后还有 %n 处带警告的修正需要你查看。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DecisionController</name>
    <message numerus="yes">
        <source>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>还剩 %n 处有警告：A 接受一处，Y 接受全部所选，Shift+R 拒绝该词。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything shown is decided.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>显示的内容均已决定。</translation>
    </message>
    <message>
        <source>This is a word already. Reject the place instead.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这本来就是一个单词。请改为拒绝此处。</translation>
    </message>
    <message>
        <source>Select one word first.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>请先选择一个词。</translation>
    </message>
    <message>
        <source>Added “%1” to %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已将“%1”添加到 %2。</translation>
    </message>
    <message>
        <source>Select a place, a file or a folder first.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>请先选择一处位置、文件或文件夹。</translation>
    </message>
    <message>
        <source>Excluded %1 in %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已在 %2 中排除 %1。</translation>
    </message>
    <message>
        <source>%1 changes what the program does. Read the code around it first.</source>
        <translation>%1 会改变程序的行为。请先阅读周围的代码。</translation>
    </message>
    <message>
        <source>Change It</source>
        <translation>更改</translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>提交 %n 处修正…</numerusform>
        </translation>
    </message>
    <message>
        <source>Chose “%1”.</source>
        <translation>已选择“%1”。</translation>
    </message>
    <message>
        <source>Added “%1” to your private list.</source>
        <translation>已将“%1”加入您的私有词表。</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Accept Anyway</source>
        <translation>仍然接受</translation>
    </message>
    <message>
        <source>This mention changes again.</source>
        <translation>此处提及将再次随之更改。</translation>
    </message>
    <message>
        <source>This mention stays as it is.</source>
        <translation>此处提及保持不变。</translation>
    </message>
    <message>
        <source>A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out.</source>
        <translation>重命名不能只改一部分。只能移出它在注释、文档和字符串中的提及。</translation>
    </message>
    <message>
        <source>Edited %1.</source>
        <translation>已编辑 %1。</translation>
    </message>
    <message>
        <source>%1 is not accepted: %2</source>
        <translation>未接受 %1：%2</translation>
    </message>
    <message>
        <source>Take the Edit Back</source>
        <translation>撤回编辑</translation>
    </message>
    <message numerus="yes">
        <source>Accepted %n fix(es).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已接受 %n 处修正。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n fix(es).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已拒绝 %n 处修正。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %n fix(es) undecided.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已将 %n 处修正标为未决定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other line(s) read the same as the one that you have edited.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>另有 %n 行与你编辑的那一行相同。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 edits them too.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按 %1 可一并编辑。</translation>
    </message>
    <message>
        <source>Edit Them Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>一并编辑</translation>
    </message>
    <message>
        <source>No other line reads the same as the last one that you have edited.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有其他行与你最后编辑的那一行相同。</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n more line(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>又编辑了 %n 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DiffView</name>
    <message numerus="yes">
        <source>⋯ %n line(s) ⋯</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>⋯ %n 行 ⋯</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” to “%2”: %3.</source>
        <translation>“%1”改为“%2”：%3。</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>原为：%1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Open this file in the editor</source>
        <translation>在编辑器中打开此文件</translation>
    </message>
    <message>
        <source>Take this fix out, or put it in</source>
        <translation>移出或加入此修正</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>* not in HEAD</source>
        <translation>* 不在 HEAD 中</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Up and Down move between lines, Left and Right between findings. Space takes one out or puts it back.</source>
        <translation>上下键在行间移动，左右键在结果间移动。空格键移出或放回一处。</translation>
    </message>
    <message>
        <source>This line is not in HEAD. It is fixed in your file, and not committed.</source>
        <translation>此行不在 HEAD 中。它会在您的文件中修正，但不会提交。</translation>
    </message>
    <message>
        <source>The list goes on from the row that you select.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>列表会从你选中的行继续。</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) not shown. Select fewer rows to see them.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>另有 %n 行未显示。少选一些即可看到。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::FilterBar</name>
    <message>
        <source>Filter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Warned or not</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>不限警告</translation>
    </message>
    <message>
        <source>Not warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无警告</translation>
    </message>
    <message>
        <source>Warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>有警告</translation>
    </message>
    <message>
        <source>Any decision</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>不限状态</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未决定</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Committed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已提交</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>不含：%1</translation>
    </message>
    <message>
        <source>Only: %1</source>
        <translation>仅：%1</translation>
    </message>
    <message>
        <source>Filter by word or path  ( / )</source>
        <translation>按单词或路径筛选  ( / )</translation>
    </message>
    <message>
        <source>More Filters</source>
        <translation>更多筛选</translation>
    </message>
</context>
<context>
    <name>stet::HeaderBar</name>
    <message>
        <source>Decided</source>
        <translation>已决定</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>detached HEAD</source>
        <translation>分离的 HEAD</translation>
    </message>
    <message>
        <source>Changed since %1</source>
        <translation>自 %1 以来更改</translation>
    </message>
    <message>
        <source>Staged lines</source>
        <translation>已暂存的行</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>在 %1 中</translation>
    </message>
    <message>
        <source>Imported findings</source>
        <translation>导入的结果</translation>
    </message>
    <message>
        <source>%L1 left of %L2</source>
        <translation>剩余 %L1，共 %L2</translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>提交 %n 处修正…</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>提交…</translation>
    </message>
    <message numerus="yes">
        <source>leaves %n warned</source>
        <translation>
            <numerusform>留下 %n 处有警告的</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the Reply</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>复制回复</translation>
    </message>
    <message>
        <source>Review</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branches (%1)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支（%1）</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 处修正</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::LineEditor</name>
    <message>
        <source>The corrected line</source>
        <translation>更正后的行</translation>
    </message>
    <message>
        <source>This line is too long or holds characters that cannot be typed. Use your editor for it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此行过长或含有无法键入的字符。请使用你的编辑器。</translation>
    </message>
</context>
<context>
    <name>stet::MainWindow</name>
    <message>
        <source>&amp;Repository</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>仓库(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open a Repository…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>打开仓库(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Repository</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>打开仓库</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Choose a Suggestion</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>选择建议</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Decide</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>决定(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>Smaller &amp;Text</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>缩小文字(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Stet</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>关于 Stet(&amp;A)</translation>
    </message>
    <message>
        <source>About Stet</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>关于 Stet</translation>
    </message>
    <message>
        <source>Stet %1, under the MIT licence.
It uses the word lists of SCOWL and codespell.
Its German and Chinese texts are machine-translated.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet %1，采用 MIT 许可证。
使用 SCOWL 和 codespell 的词表。
德语和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>Nothing is accepted yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>尚未接受任何修正。</translation>
    </message>
    <message numerus="yes">
        <source>Made %n commit(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已创建 %n 个提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Cannot open the file. Name your editor&apos;s command in the settings.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法打开文件。请在设置中填写编辑器命令。</translation>
    </message>
    <message>
        <source>Stet has not rebased this branch.</source>
        <translation>Stet 尚未对此分支变基。</translation>
    </message>
    <message>
        <source>This branch does not end in a commit of Stet&apos;s.</source>
        <translation>此分支不以 Stet 的提交结尾。</translation>
    </message>
    <message>
        <source>Pushed to %1.</source>
        <translation>已推送到 %1。</translation>
    </message>
    <message>
        <source>Copy the Summary</source>
        <translation>复制摘要</translation>
    </message>
    <message>
        <source>Open the Pull Request</source>
        <translation>打开拉取请求</translation>
    </message>
    <message>
        <source>Show Only What Is New</source>
        <translation>只显示新内容</translation>
    </message>
    <message>
        <source>The fixes are dropped, and rejected.</source>
        <translation>这些修正已撤下并被拒绝。</translation>
    </message>
    <message>
        <source>Push…</source>
        <translation>推送…</translation>
    </message>
    <message>
        <source>&amp;Branch</source>
        <translation>分支(&amp;B)</translation>
    </message>
    <message>
        <source>The reply is on the clipboard.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>回复已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Copy the Reply</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>复制回复</translation>
    </message>
    <message>
        <source>There is no remote to push to. Add your fork with “git remote add”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有可推送的远程。请用“git remote add”添加你的复刻。</translation>
    </message>
    <message>
        <source>Stet does not know the pages of this remote&apos;s host.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 不了解此远程所在主机的网页。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有任何改动。</translation>
    </message>
    <message numerus="yes">
        <source>Updated %n branch(es).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已更新 %n 个分支。</numerusform>
        </translation>
    </message>
    <message>
        <source>“git rebase -i --autosquash” puts each fixup into its commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“git rebase -i --autosquash”会把每个 fixup 并入对应的提交。</translation>
    </message>
    <message numerus="yes">
        <source>Committed %n fix(es) as %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已将 %n 处修正提交为 %1：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n fix(es), without a commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已完成 %n 处修正，未提交。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the Branches</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>显示分支</translation>
    </message>
    <message>
        <source>No branch is ready for an update, as of the last fetch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>截至上次获取，没有可更新的分支。</translation>
    </message>
    <message>
        <source>No branch is ready to be pushed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有可推送的分支。</translation>
    </message>
</context>
<context>
    <name>stet::OptionRows</name>
    <message>
        <source>&amp;Format with:</source>
        <translation>格式化工具(&amp;F)：</translation>
    </message>
    <message>
        <source>Chec&amp;k first:</source>
        <translation>先检查(&amp;K)：</translation>
    </message>
    <message>
        <source>Sign &amp;off</source>
        <translation>签署(&amp;O)</translation>
    </message>
    <message>
        <source>Formatter command</source>
        <translation>格式化命令</translation>
    </message>
    <message>
        <source>A command such as clang-format -i</source>
        <translation>例如 clang-format -i 这样的命令</translation>
    </message>
    <message>
        <source>Check command</source>
        <translation>检查命令</translation>
    </message>
    <message>
        <source>A command such as make test</source>
        <translation>例如 make test 这样的命令</translation>
    </message>
</context>
<context>
    <name>stet::PlanDialog</name>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>还有 %n 条类似内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Instead</source>
        <translation>改为(&amp;I)</translation>
    </message>
    <message>
        <source>Notes, and the output of hooks and the check</source>
        <translation>说明，以及钩子和检查的输出</translation>
    </message>
    <message>
        <source>Commits and their files</source>
        <translation>提交及其文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>已取消。未做任何更改。</translation>
    </message>
    <message>
        <source>Saved %1. Apply it with “git am”.</source>
        <translation>已保存 %1。请用“git am”应用它。</translation>
    </message>
    <message>
        <source>A hook has rewritten files of this batch, as shown in its output.</source>
        <translation>某个钩子改写了此批次的文件，详见其输出。</translation>
    </message>
    <message>
        <source>Include Its C&amp;hanges</source>
        <translation>包含其更改(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>不包含(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>重试(&amp;R)</translation>
    </message>
    <message>
        <source>Commit &amp;Without Hooks</source>
        <translation>不运行钩子直接提交(&amp;W)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>%1 Nothing was committed. This is the new plan.</source>
        <translation>%1 未提交任何内容。这是新的计划。</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 处修正</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken back</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤回</translation>
    </message>
</context>
<context>
    <name>stet::PreviewPane</name>
    <message>
        <source>The final diff</source>
        <translation>最终差异</translation>
    </message>
    <message>
        <source>This change is no fix of its own, so it cannot be taken out alone.</source>
        <translation>此更改不是独立的修正，因此无法单独移出。</translation>
    </message>
    <message>
        <source>Show the Next</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>显示下一处</translation>
    </message>
    <message>
        <source>In the diff, A mends it, R leaves it, L edits the line, and N goes to the next.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在差异中，A 修正，R 保留，L 编辑该行，N 转到下一处。</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) may still be wrong in the changed lines</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>改动的行中可能还有 %n 处问题</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::PushDialog</name>
    <message>
        <source>Push</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>&amp;Push</source>
        <translation>推送(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Remote:</source>
        <translation>远程仓库(&amp;R)：</translation>
    </message>
    <message>
        <source>As &amp;branch:</source>
        <translation>目标分支(&amp;B)：</translation>
    </message>
    <message>
        <source>%1 holds commits that this branch no longer has. Replace them? This cannot be undone.</source>
        <translation>%1 含有此分支已不再包含的提交。要替换它们吗？此操作无法撤销。</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>The branches to push</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>要推送的分支</translation>
    </message>
    <message>
        <source>Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支</translation>
    </message>
    <message>
        <source>Fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>修正</translation>
    </message>
    <message>
        <source>To</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>Effect</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>效果</translation>
    </message>
    <message>
        <source>The commits</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交</translation>
    </message>
    <message>
        <source>Cancelled. A push that was under way may have arrived; pushing again does no harm.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已取消。进行中的推送可能已经送达；再次推送不会有害。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已推送</translation>
    </message>
    <message>
        <source>Waits for your answer</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>等待你的答复</translation>
    </message>
    <message>
        <source>Not pushed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未推送</translation>
    </message>
    <message>
        <source>Makes a new branch there</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在远程新建分支</translation>
    </message>
    <message>
        <source>Replaces the commits that you pushed earlier</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>替换你之前推送的提交</translation>
    </message>
    <message>
        <source>Adds to it</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>追加提交</translation>
    </message>
    <message>
        <source>It is up to date</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已是最新</translation>
    </message>
    <message numerus="yes">
        <source>%1 also publishes %n commit(s) of your own, listed below.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%1 还会公开你自己的 %n 个提交，见下方。</numerusform>
        </translation>
    </message>
    <message>
        <source>Push Those &amp;Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>一并推送(&amp;T)</translation>
    </message>
    <message>
        <source>Replace &amp;Them</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>替换它们(&amp;T)</translation>
    </message>
    <message>
        <source>Pushing</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在推送</translation>
    </message>
    <message>
        <source>Stet does not push to a base branch. Type another name</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 不会向基础分支推送。请输入另一个名称</translation>
    </message>
    <message>
        <source>That branch is there already</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>该分支已存在</translation>
    </message>
    <message>
        <source>Others have pushed to it, and Stet replaces nothing of theirs</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>其他人向其推送过，Stet 不会替换他们的提交</translation>
    </message>
</context>
<context>
    <name>stet::PushJob</name>
    <message>
        <source>Pushing %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在推送 %1</translation>
    </message>
</context>
<context>
    <name>stet::QueueModel</name>
    <message>
        <source>committed on %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已提交到 %1</translation>
    </message>
    <message>
        <source>move</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>string</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Edited lines</source>
        <translation>已编辑的行</translation>
    </message>
    <message>
        <source>reopened</source>
        <translation>重新待定</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>edited, warned</source>
        <translation>已编辑，有警告</translation>
    </message>
    <message>
        <source>probable bug</source>
        <translation>疑似缺陷</translation>
    </message>
    <message numerus="yes">
        <source>+%n linked</source>
        <translation>
            <numerusform>+%n 处关联</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>rename · %n file(s)</source>
        <translation>
            <numerusform>重命名 · %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>rename</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重命名</translation>
    </message>
</context>
<context>
    <name>stet::QueueView</name>
    <message>
        <source>Queue of typos</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拼写错误队列</translation>
    </message>
</context>
<context>
    <name>stet::ReadingPane</name>
    <message>
        <source>No warning here rests on another place.</source>
        <translation>此处没有依据其他位置的警告。</translation>
    </message>
    <message>
        <source>The warning rests on %1.</source>
        <translation>该警告的依据是 %1。</translation>
    </message>
    <message>
        <source>Every finding in the diff is decided.</source>
        <translation>差异中的所有结果都已决定。</translation>
    </message>
    <message>
        <source>The branch changes this line together with others. Accept or reject them as they are.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>该分支将此行与其他行一起改动。请整体接受或拒绝。</translation>
    </message>
</context>
<context>
    <name>stet::RebaseOutcomeTable</name>
    <message>
        <source>What becomes of each branch&apos;s fixes</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>各分支修正的去向</translation>
    </message>
    <message>
        <source>Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支</translation>
    </message>
    <message>
        <source>Onto</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>新基线</translation>
    </message>
    <message>
        <source>Stay</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>保留</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Fall away</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>不再需要</translation>
    </message>
    <message>
        <source>Held back</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>暂缓</translation>
    </message>
    <message>
        <source>The fixes that do not simply stay</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未能原样保留的修正</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>结果</translation>
    </message>
    <message>
        <source>Fix</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>修正</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>位置</translation>
    </message>
    <message>
        <source>Why</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>原因</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>移动</translation>
    </message>
    <message>
        <source>Falls away</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>不再需要</translation>
    </message>
    <message>
        <source>Fixes that stay: %L1. Moved: %L2. Fallen away: %L3. Held back: %L4.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>保留的修正：%L1。已移动：%L2。不再需要：%L3。暂缓：%L4。</translation>
    </message>
</context>
<context>
    <name>stet::Review</name>
    <message>
        <source>Stet found no uses of this name that it could rename together.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 没有找到可一并重命名的该名称用法。</translation>
    </message>
    <message>
        <source>Type a replacement first.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>请先输入替换内容。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Choose “%1”</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>选择“%1”</translation>
    </message>
    <message>
        <source>Edit Line</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>编辑行</translation>
    </message>
    <message>
        <source>Change Mention</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>更改提及</translation>
    </message>
    <message>
        <source>Always a Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>始终视为单词</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>排除</translation>
    </message>
    <message>
        <source>Stet cannot take this change; git can.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 无法采纳此改动；可以使用 git。</translation>
    </message>
</context>
<context>
    <name>stet::ReviewActions</name>
    <message>
        <source>&amp;Next Row</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>下一行(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Row</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>上一行(&amp;P)</translation>
    </message>
    <message>
        <source>Next &amp;Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>下一处未决定(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受(&amp;A)</translation>
    </message>
    <message>
        <source>Accept</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受</translation>
    </message>
    <message>
        <source>&amp;Reject</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拒绝(&amp;R)</translation>
    </message>
    <message>
        <source>Reject</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Accept the Whole Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受整个词</translation>
    </message>
    <message>
        <source>Reject the Whole Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拒绝整个词</translation>
    </message>
    <message>
        <source>Accept, Warned Places Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受（含有警告的位置）</translation>
    </message>
    <message>
        <source>Mark Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>标为未决定</translation>
    </message>
    <message>
        <source>Accept All Safe</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受所有安全项</translation>
    </message>
    <message>
        <source>Accept All Shown</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>接受所有显示项</translation>
    </message>
    <message>
        <source>Reject All Shown</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拒绝所有显示项</translation>
    </message>
    <message>
        <source>&amp;Type a Replacement</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>输入替换内容(&amp;T)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit the &amp;Line</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>编辑该行(&amp;L)</translation>
    </message>
    <message>
        <source>Always a &amp;Word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>始终视为单词(&amp;W)</translation>
    </message>
    <message>
        <source>Always a word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>始终视为单词</translation>
    </message>
    <message>
        <source>Add a &amp;Correction…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>添加更正(&amp;C)…</translation>
    </message>
    <message>
        <source>E&amp;xclude File or Folder</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>排除文件或文件夹(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Open in Editor</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在编辑器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Commit…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交(&amp;C)…</translation>
    </message>
    <message>
        <source>Undo the &amp;Last Commit</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤销上次提交(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>Show &amp;Everything</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>全部显示(&amp;E)</translation>
    </message>
    <message>
        <source>Change &amp;Grouping</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>切换分组(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Summary</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>概览(&amp;S)</translation>
    </message>
    <message>
        <source>Configuration and Left-Out Files…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>配置与略过的文件…</translation>
    </message>
    <message>
        <source>&amp;Scan Again</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重新扫描(&amp;S)</translation>
    </message>
    <message>
        <source>Cancel the Scan</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>取消扫描</translation>
    </message>
    <message>
        <source>Suggestion %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>建议 %1</translation>
    </message>
    <message>
        <source>&amp;Hide or Show What Is Decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>隐藏或显示已决定的项(&amp;H)</translation>
    </message>
    <message>
        <source>Next Finding in the &amp;Diff</source>
        <translation>差异中的下一处结果(&amp;D)</translation>
    </message>
    <message>
        <source>Show the Warning&apos;s E&amp;vidence</source>
        <translation>显示警告的依据(&amp;V)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Side by Side or Unified</source>
        <translation>并排或合并显示</translation>
    </message>
    <message>
        <source>&amp;More Context</source>
        <translation>更多上下文(&amp;M)</translation>
    </message>
    <message>
        <source>Less Context</source>
        <translation>更少上下文</translation>
    </message>
    <message>
        <source>Show Only What Is &amp;New Since the Rebase</source>
        <translation>只显示变基后的新内容(&amp;N)</translation>
    </message>
    <message>
        <source>Copy the Branch&apos;s &amp;Summary</source>
        <translation>复制分支摘要(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Push…</source>
        <translation>推送(&amp;P)…</translation>
    </message>
    <message>
        <source>Copy a Repl&amp;y to the Contributor</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>复制给贡献者的回复(&amp;Y)</translation>
    </message>
    <message>
        <source>Lis&amp;t or Diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>列表或差异(&amp;T)</translation>
    </message>
    <message>
        <source>Edit the &amp;Identical Lines Too</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>一并编辑相同的行(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Branches or Review</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支或审阅(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>获取(&amp;F)</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>获取</translation>
    </message>
    <message>
        <source>&amp;Update All…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>全部更新(&amp;U)…</translation>
    </message>
    <message>
        <source>Update all</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>全部更新</translation>
    </message>
    <message>
        <source>Push &amp;All…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>全部推送(&amp;A)…</translation>
    </message>
    <message>
        <source>Push all</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>全部推送</translation>
    </message>
    <message>
        <source>S&amp;witch to the Branch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>切换到该分支(&amp;W)</translation>
    </message>
    <message>
        <source>Switch to it</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>切换</translation>
    </message>
    <message>
        <source>&amp;Drop Fixes…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤下修正(&amp;D)…</translation>
    </message>
    <message>
        <source>Drop</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撤下</translation>
    </message>
    <message>
        <source>&amp;Open the Pull Request</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>打开拉取请求(&amp;O)</translation>
    </message>
    <message>
        <source>Pull request</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拉取请求</translation>
    </message>
    <message>
        <source>Update, or &amp;Rebase…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>更新或变基(&amp;R)…</translation>
    </message>
    <message>
        <source>Update</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>更新</translation>
    </message>
    <message>
        <source>Push</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>推送</translation>
    </message>
</context>
<context>
    <name>stet::ReviewPage</name>
    <message>
        <source>By word</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按单词</translation>
    </message>
    <message>
        <source>By file</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按文件</translation>
    </message>
    <message>
        <source>By kind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分组</translation>
    </message>
    <message>
        <source>A accepts, R rejects, ? lists all keys.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>A 接受，R 拒绝，? 列出所有快捷键。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>No place that is shown has “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>显示的位置中都没有“%1”。</translation>
    </message>
    <message>
        <source>Code or warned, and first in the queue: %1. Safe: %2. Other words and white space: %3. ? lists all keys.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>代码或有警告（排在最前）：%1。安全：%2。其他文字和空白：%3。按 ? 列出所有按键。</translation>
    </message>
    <message>
        <source>By warning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按警告</translation>
    </message>
    <message>
        <source>Diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>差异</translation>
    </message>
    <message>
        <source>List</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>列表</translation>
    </message>
</context>
<context>
    <name>stet::RewriteDialog</name>
    <message>
        <source>Commit message</source>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>New &amp;base:</source>
        <translation>新基点(&amp;B)：</translation>
    </message>
    <message>
        <source>Drop Fixes from %1</source>
        <translation>从 %1 撤下修正</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>撤下</translation>
    </message>
    <message>
        <source>Drop and reject:</source>
        <translation>撤下并拒绝：</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>所有位置</translation>
    </message>
    <message>
        <source>Only &amp;under:</source>
        <translation>仅限路径(&amp;U)：</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>更新 %1</translation>
    </message>
    <message numerus="yes">
        <source>Update %n Branch(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>更新 %n 个分支</numerusform>
        </translation>
    </message>
    <message>
        <source>These lines go back to how they were.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这些行将恢复原样。</translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Fix(es)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>撤下 %n 处修正</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::ScanStatus</name>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translation>
            <numerusform>已检查 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>略过 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3</source>
        <translation>%1：%L2 / %L3</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message>
        <source>Scanning</source>
        <translation>扫描中</translation>
    </message>
    <message>
        <source>The scan was cancelled</source>
        <translation>扫描已取消</translation>
    </message>
    <message>
        <source>The scan failed</source>
        <translation>扫描失败</translation>
    </message>
    <message>
        <source>No likely typos</source>
        <translation>没有很可能的拼写错误</translation>
    </message>
    <message numerus="yes">
        <source>%n possible one(s) are hidden.</source>
        <translation>
            <numerusform>隐藏了 %n 处可能的错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>No typos found</source>
        <translation>未发现拼写错误</translation>
    </message>
    <message>
        <source>Nothing is left to review</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有需要审阅的内容了</translation>
    </message>
    <message>
        <source>The checkout has all that the branch changes.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>当前检出已包含该分支的全部改动。</translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) are hidden by it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>它隐藏了 %n 处修正。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::SelectionTree</name>
    <message>
        <source>Accepted fixes to commit</source>
        <translation>要提交的已接受修正</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>stet::Session</name>
    <message>
        <source>The checkout has all of “%1” already. To commit a part of it, switch to the base.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>当前检出已包含“%1”的全部内容。若要只提交一部分，请切换到基础分支。</translation>
    </message>
    <message>
        <source>Undoing the last batch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在撤销上一批</translation>
    </message>
    <message>
        <source>Switching to %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在切换到 %1</translation>
    </message>
</context>
<context>
    <name>stet::StartPage</name>
    <message>
        <source>Recent repositories</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>最近的仓库</translation>
    </message>
    <message>
        <source>Find the typos in a git repository, review them, and commit the fixes.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>查找 git 仓库中的拼写错误，审阅并提交修正。</translation>
    </message>
    <message>
        <source>or drop a folder here</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>或将文件夹拖到这里</translation>
    </message>
</context>
<context>
    <name>stet::StepProgress</name>
    <message>
        <source>Progress</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>stet::SummaryPanel</name>
    <message>
        <source>Typos by kind</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按类别统计</translation>
    </message>
    <message>
        <source>Typos by folder</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按文件夹统计</translation>
    </message>
</context>
</TS>
