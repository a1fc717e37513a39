<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Blocks</name>
    <message>
        <source>“%1” is not a valid new name in %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”在 %2 中不是有效的新名称。</translation>
    </message>
    <message>
        <source>“%1” is a keyword at %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”在 %2 处是关键字。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>%1 holds a link, a submodule or files that are not checked out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 包含链接、子模块或未检出的文件。</translation>
    </message>
    <message>
        <source>“%1” is already in use at %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”已在 %2 处使用。</translation>
    </message>
    <message>
        <source>“%1” is also being renamed to “%2”, at %3.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”也将在 %3 处重命名为“%2”。</translation>
    </message>
    <message>
        <source>Another class has a member “%1”, at %2, which this one could override.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>另一个类在 %2 处已有成员“%1”，此成员可能会覆盖它。</translation>
    </message>
</context>
<context>
    <name>CommitMaker</name>
    <message>
        <source>Git has no identity to commit with. Set one with “git config --global user.name NAME” and “git config --global user.email ADDRESS”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Git 没有可用于提交的身份。请用“git config --global user.name 姓名”和“git config --global user.email 地址”设置。</translation>
    </message>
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
</context>
<context>
    <name>Committer</name>
    <message>
        <source>%1 has a conflict. Resolve it and try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 存在冲突。请解决后重试。</translation>
    </message>
    <message>
        <source>The repository has no commit yet. Make the first one yourself, or fix the work tree only.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>仓库还没有提交。请自行创建首个提交，或只修正工作区。</translation>
    </message>
    <message>
        <source>%1 has changed since the scan, and no fix could be placed. Scan again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 在扫描后已更改，无法应用任何修正。请重新扫描。</translation>
    </message>
    <message>
        <source>%1 changed meanwhile, so nothing was done. Try again.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 在此期间已更改，未执行任何操作。请重试。</translation>
    </message>
    <message>
        <source>%1: “%2” was left, because its line has changed since the scan.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：该行在扫描后已更改，“%2”保持不变。</translation>
    </message>
    <message>
        <source>%1: not committed, because the line is not in HEAD yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：该行尚不在 HEAD 中，未提交。</translation>
    </message>
    <message>
        <source>%1: fixed in place but not committed, because the line is not in HEAD yet.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：该行尚不在 HEAD 中，已就地修正但未提交。</translation>
    </message>
    <message>
        <source>“%1” is not a valid name for a branch.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“%1”不是有效的分支名。</translation>
    </message>
    <message>
        <source>A branch named “%1” exists already. Choose another name.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分支“%1”已存在。请换一个名称。</translation>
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
        <source>In the diff: take a place out, or put it back</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>在差异中：排除或恢复一处</translation>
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
        <source>&amp;Misspelled word:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>拼错的词(&amp;M)：</translation>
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
</context>
<context>
    <name>Exposure</name>
    <message>
        <source>This moves %1: links and imports from outside the repository would break.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这会移动 %1：来自仓库外部的链接和导入将失效。</translation>
    </message>
    <message>
        <source>It is built by token pasting at %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它在 %1 处由记号拼接生成。</translation>
    </message>
    <message>
        <source>Stet finds no declaration in this repository for its use at %1, so it is probably someone else&apos;s API.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 在本仓库中找不到 %1 处用法的声明，它很可能是他人的 API。</translation>
    </message>
    <message>
        <source>It is also a string or setting at %1, which may be a stored key, a flag or a binding.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它在 %1 处也是字符串或设置，可能是已存储的键、命令行选项或绑定。</translation>
    </message>
    <message>
        <source>It is public: %1 is an installed or exported header.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它是公开的：%1 是会安装或导出的头文件。</translation>
    </message>
    <message>
        <source>It is public: %1 declares it, without an underscore, in a Python package or a subclass.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它是公开的：%1 在 Python 包或子类中声明了它，且不带下划线。</translation>
    </message>
    <message>
        <source>It is public: %1 exports it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它是公开的：%1 导出了它。</translation>
    </message>
    <message>
        <source>It is public: at %1 it names a field of a schema or of data.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它是公开的：在 %1 处它是模式或数据的字段名。</translation>
    </message>
    <message>
        <source>It is public: at %1 it may be an environment variable or a build option.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它是公开的：在 %1 处它可能是环境变量或构建选项。</translation>
    </message>
    <message>
        <source>Stet cannot tell its scope at %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 无法判断它在 %1 处的作用域。</translation>
    </message>
    <message>
        <source>Nothing here uses the member at %1, so a base class or a computed name may reach it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此仓库中没有代码使用 %1 处的成员，因此它可能通过基类或动态生成的名称被访问。</translation>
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
</context>
<context>
    <name>Grouping</name>
    <message>
        <source>It also stands at %1, in a file that Stet does not change.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它也出现在 %1 处，而 Stet 不会更改该文件。</translation>
    </message>
    <message>
        <source>It may be built by token pasting, or be part of a name that is.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它可能由记号拼接生成，或是此类名称的一部分。</translation>
    </message>
    <message>
        <source>It may also stand in files that are not checked out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>它也可能出现在未检出的文件中。</translation>
    </message>
    <message>
        <source>This mentions a name, and changes only with its rename.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处提及一个名称，只会随其重命名一起更改。</translation>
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
    <name>Journal</name>
    <message>
        <source>%1 is damaged or comes from a later Stet. Check “git status”, then delete it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 已损坏或来自更新版本的 Stet。请查看“git status”后将其删除。</translation>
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
        <source>Changelog</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>更新日志</translation>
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
</context>
<context>
    <name>Pattern</name>
    <message>
        <source>%1: the pattern is malformed: %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：模式格式有误：%2。</translation>
    </message>
    <message>
        <source>%1: the pattern backtracks too much to finish. Simplify it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：模式回溯过多，无法完成。请简化它。</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot move to %2, which exists already.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法将 %1 移动到 %2，目标已存在。</translation>
    </message>
    <message>
        <source>%1 is read-only. Make it writable (chmod u+w), or leave its fixes out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 是只读的。请使其可写（chmod u+w），或不修正它。</translation>
    </message>
    <message>
        <source>Cannot rename “%1” to “%2”: %3</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法将“%1”重命名为“%2”：%3</translation>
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
        <source>%1 keeps its references in a reftable, which Stet cannot read. Convert it with “git refs migrate --ref-format=files”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 的引用保存在 reftable 中，Stet 无法读取。请用“git refs migrate --ref-format=files”转换。</translation>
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
</context>
<context>
    <name>Risks</name>
    <message>
        <source>The project forbids this word and names no replacement.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>项目禁用此词，且未给出替换词。</translation>
    </message>
    <message>
        <source>This looks like part of an address, a hash, code or another language.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这看起来是地址、哈希、代码或其他语言的一部分。</translation>
    </message>
    <message>
        <source>A test may depend on this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>测试可能依赖这段文本。</translation>
    </message>
    <message>
        <source>A configuration key or value: programs may expect this spelling.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>配置键或值：程序可能依赖这种拼写。</translation>
    </message>
    <message>
        <source>Stet does not know this file&apos;s format, so a program may read this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Stet 不认识此文件的格式，可能有程序读取这段文本。</translation>
    </message>
    <message>
        <source>This mentions a name, which would keep its spelling in the code.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此处提及一个名称，而代码中的拼写不会改变。</translation>
    </message>
    <message>
        <source>This may be the name of a person or a product.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这可能是人名或产品名。</translation>
    </message>
    <message>
        <source>A translatable string: changing it detaches its translations.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>可翻译字符串：更改后会与其译文脱钩。</translation>
    </message>
    <message>
        <source>The apostrophe could end the string.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>撇号可能会提前结束字符串。</translation>
    </message>
    <message>
        <source>This string looks like a key, which other code or stored data may expect.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此字符串像是一个键，其他代码或已存数据可能依赖它。</translation>
    </message>
    <message>
        <source>The word is quoted, so it may be meant as it stands.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这个词带引号，可能是有意这样写的。</translation>
    </message>
    <message>
        <source>This may be part of a path.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>这可能是路径的一部分。</translation>
    </message>
    <message>
        <source>A link in this file points to this heading.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此文件中有链接指向这个标题。</translation>
    </message>
    <message>
        <source>The title would outgrow its underline.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>标题会比它的下划线更长。</translation>
    </message>
    <message>
        <source>The table&apos;s columns would no longer line up.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>表格的列将不再对齐。</translation>
    </message>
    <message>
        <source>A link is looked up by this text.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>有链接通过此文本查找目标。</translation>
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
    <message>
        <source>Running the check</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在运行检查</translation>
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
        <source>“Always a word” also writes to the &amp;list of the project&apos;s own checker</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>“始终视为单词”也写入项目自带检查器的词表(&amp;L)</translation>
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
</context>
<context>
    <name>Transaction</name>
    <message>
        <source>Git could not move the branch, so nothing was changed: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>Git 无法移动分支，未做任何更改：%1</translation>
    </message>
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
</context>
<context>
    <name>Undo</name>
    <message>
        <source>“%1” cannot be undone from here: %2 has moved on or is checked out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>无法从这里撤销“%1”：%2 已前进或已被检出。</translation>
    </message>
    <message>
        <source>Undid “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已撤销“%1”。</translation>
    </message>
    <message>
        <source>Undid “%1” with the new commit %2, since other commits follow it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>由于其后还有其他提交，已用新提交 %2 撤销“%1”。</translation>
    </message>
    <message>
        <source>Fixes stay where you have edited their lines since, or git has pruned the earlier version: %1.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>以下文件中的修正将保留，因为你之后编辑了这些行，或 git 已清理了先前的版本：%1。</translation>
    </message>
</context>
<context>
    <name>stet::Banner</name>
    <message>
        <source>Dismiss</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>关闭提示</translation>
    </message>
</context>
<context>
    <name>stet::CommitDialog</name>
    <message>
        <source>The final diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>最终差异</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交说明</translation>
    </message>
    <message>
        <source>Output of hooks and the check</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>钩子和检查的输出</translation>
    </message>
    <message>
        <source>&amp;Instead</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>改为(&amp;I)</translation>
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
    <message>
        <source>Commits and their files</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交及其文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已取消，未做任何更改。</translation>
    </message>
    <message>
        <source>Saved %1. Apply it with “git am”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已保存 %1。请用“git am”应用。</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重试(&amp;R)</translation>
    </message>
    <message>
        <source>Commit &amp;Without Hooks</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>跳过钩子提交(&amp;W)</translation>
    </message>
    <message>
        <source>Stage to &amp;Finish by Hand</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>暂存后手动完成(&amp;F)</translation>
    </message>
    <message>
        <source>A hook has rewritten files of this batch, as shown in its output.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>钩子改写了本批次的文件，详见其输出。</translation>
    </message>
    <message>
        <source>Include Its C&amp;hanges</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>纳入其更改(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>不纳入(&amp;L)</translation>
    </message>
    <message numerus="yes">
        <source>Make %n Commit(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>创建 %n 个提交</numerusform>
        </translation>
    </message>
    <message>
        <source>Author: %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>The diff goes on. Select a file to see its part.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>差异尚未显示完。请选择一个文件查看其部分。</translation>
    </message>
    <message>
        <source>Save a Patch</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>保存补丁</translation>
    </message>
    <message>
        <source>Working…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在处理…</translation>
    </message>
</context>
<context>
    <name>stet::CommitForm</name>
    <message>
        <source>Sign &amp;off</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>添加签署行(&amp;O)</translation>
    </message>
    <message>
        <source>Chec&amp;k first:</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>先检查(&amp;K)：</translation>
    </message>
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
        <source>Check command</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>检查命令</translation>
    </message>
    <message>
        <source>A command such as make test</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>例如 make test</translation>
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
</context>
<context>
    <name>stet::CommitJob</name>
    <message numerus="yes">
        <source>%n fix(es) on lines that are not in HEAD will be made in place and not committed.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>有 %n 处修正所在的行不在 HEAD 中，将就地修正但不提交。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) will be left out, because the line has changed since the scan.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>有 %n 处修正所在的行在扫描后已更改，将被略过。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::Decider</name>
    <message numerus="yes">
        <source>Accepted %n place(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已接受 %n 处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>还剩 %n 处有警告：A 接受一处，Y 接受全部所选，Shift+R 拒绝该词。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n place(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已拒绝 %n 处。</numerusform>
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
</context>
<context>
    <name>stet::DecisionBar</name>
    <message>
        <source>Replacement</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>替换为</translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已选 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 undecided, %2 accepted, %3 rejected</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1 处未决定，%2 处已接受，%3 处已拒绝</translation>
    </message>
    <message numerus="yes">
        <source>⚠ Accepting leaves %n warned place(s) for you to look at.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>⚠ 接受后仍有 %n 处带警告的位置需要您查看。</numerusform>
        </translation>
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
        <source>Self-contained, as far as the text shows. This is not a compiler&apos;s analysis.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>就文本来看是自包含的。这不是编译器的分析。</translation>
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
    <message numerus="yes">
        <source>%n more place(s) not shown. Select fewer rows to see them.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>另有 %n 处未显示。请少选几行以查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Side-by-side diff</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>并排差异</translation>
    </message>
    <message>
        <source>The arrow keys move between places, and Space takes one out or puts it back.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>方向键在各处之间移动，空格键排除或恢复一处。</translation>
    </message>
    <message>
        <source>The corrected line</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>修正后的行</translation>
    </message>
    <message>
        <source>A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重命名不能只改一部分。只有注释、文档和字符串中的提及可以排除。</translation>
    </message>
    <message>
        <source>The lines of a rename cannot be edited one by one.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>重命名涉及的行不能逐行编辑。</translation>
    </message>
    <message>
        <source>This line holds bytes that are not UTF-8, so it cannot be edited here.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>此行包含非 UTF-8 字节，无法在这里编辑。</translation>
    </message>
</context>
<context>
    <name>stet::FilterBar</name>
    <message>
        <source>Filter by word or path glob  ( / )</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>按单词或路径模式筛选  ( / )</translation>
    </message>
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
        <source>Warnings</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>警告</translation>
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
        <source>Decision</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>决定</translation>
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
    <message>
        <source>Committed %1: %2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已提交 %1：%2</translation>
    </message>
    <message numerus="yes">
        <source>Made %n commit(s).</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已创建 %n 个提交。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fixed %n place(s), without a commit.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已修正 %n 处，未提交。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>另有 %n 条类似信息。</numerusform>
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
</context>
<context>
    <name>stet::QueueModel</name>
    <message>
        <source>committed on %1</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已提交到 %1</translation>
    </message>
    <message numerus="yes">
        <source>rename · %n place(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>重命名 · %n 处</numerusform>
        </translation>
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
        <source>Undecided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未决定</translation>
    </message>
    <message>
        <source>Warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>有警告</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已阻止</translation>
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
        <source>Partly decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>部分已决定</translation>
    </message>
    <message>
        <source>Decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已决定</translation>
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
</context>
<context>
    <name>stet::ReviewPage</name>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>提交 %n 处修正…</numerusform>
        </translation>
    </message>
    <message>
        <source>Decided</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>已决定</translation>
    </message>
    <message>
        <source>Bulk</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>批量</translation>
    </message>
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
        <source>%1: %L2 of %L3</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>%1：%L2 / %L3</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有可撤销的内容。</translation>
    </message>
    <message>
        <source>detached HEAD</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>分离的 HEAD</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>已检查 %n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>略过 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s) are hidden by it.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>有 %n 项被隐藏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Scanning</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>The scan was cancelled</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>扫描已取消</translation>
    </message>
    <message>
        <source>The scan failed</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>扫描失败</translation>
    </message>
    <message>
        <source>No likely typos</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>没有很可能的拼写错误</translation>
    </message>
    <message numerus="yes">
        <source>%n possible one(s) are hidden.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>有 %n 项可能的错误被隐藏。</numerusform>
        </translation>
    </message>
    <message>
        <source>No typos found</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>未发现拼写错误</translation>
    </message>
    <message>
        <source>%L1 left of %L2</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>剩余 %L1 / %L2</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>提交…</translation>
    </message>
    <message numerus="yes">
        <source>leaves %n warned</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>留下 %n 处有警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>
            <numerusform>%n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>No place that is shown has “%1”.</source>
        <translatorcomment>Machine-translated.</translatorcomment>
        <translation>显示的位置中都没有“%1”。</translation>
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
