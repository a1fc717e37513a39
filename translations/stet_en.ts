<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Dialogs</name>
    <message numerus="yes">
        <source>%n file(s) checked.</source>
        <translation>
            <numerusform>%n file checked.</numerusform>
            <numerusform>%n files checked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message numerus="yes">
        <source>%n imported file(s) are not tracked in this repository.</source>
        <translation>
            <numerusform>%n imported file is not tracked in this repository.</numerusform>
            <numerusform>%n imported files are not tracked in this repository.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::BranchesPage</name>
    <message numerus="yes">
        <source>Fetched %n minute(s) ago</source>
        <translation>
            <numerusform>Fetched %n minute ago</numerusform>
            <numerusform>Fetched %n minutes ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n hour(s) ago</source>
        <translation>
            <numerusform>Fetched %n hour ago</numerusform>
            <numerusform>Fetched %n hours ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fetched %n day(s) ago</source>
        <translation>
            <numerusform>Fetched %n day ago</numerusform>
            <numerusform>Fetched %n days ago</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::CommitDialog</name>
    <message numerus="yes">
        <source>Make %n Commit(s)</source>
        <translation>
            <numerusform>Make %n Commit</numerusform>
            <numerusform>Make %n Commits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n &amp;Accepted Fix(es)</source>
        <translation>
            <numerusform>%1 of %n &amp;Accepted Fix</numerusform>
            <numerusform>%1 of %n &amp;Accepted Fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %1 of %n Fix(es)</source>
        <translation>
            <numerusform>Commit %1 of %n Fix</numerusform>
            <numerusform>Commit %1 of %n Fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)</source>
        <translation>
            <numerusform>Commit %n Fix</numerusform>
            <numerusform>Commit %n Fixes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DecisionBar</name>
    <message numerus="yes">
        <source>These %n place(s) repeat one text, and change together.</source>
        <translation>
            <numerusform>This %n place repeats one text, and changes with it.</numerusform>
            <numerusform>These %n places repeat one text, and change together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) with one warning</source>
        <translation>
            <numerusform>%n fix with one warning</numerusform>
            <numerusform>%n fixes with one warning</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n fix</numerusform>
            <numerusform>%n fixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⚠ Accepting leaves %n warned fix(es) for you to look at.</source>
        <translation>
            <numerusform>⚠ Accepting leaves %n warned fix for you to look at.</numerusform>
            <numerusform>⚠ Accepting leaves %n warned fixes for you to look at.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DecisionController</name>
    <message numerus="yes">
        <source>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</source>
        <translation>
            <numerusform>%n warned left: A accepts one, Y all that is selected, Shift+R rejects the word.</numerusform>
            <numerusform>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>Commit %n Fix…</numerusform>
            <numerusform>Commit %n Fixes…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accepted %n fix(es).</source>
        <translation>
            <numerusform>Accepted %n fix.</numerusform>
            <numerusform>Accepted %n fixes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n fix(es).</source>
        <translation>
            <numerusform>Rejected %n fix.</numerusform>
            <numerusform>Rejected %n fixes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %n fix(es) undecided.</source>
        <translation>
            <numerusform>Marked %n fix undecided.</numerusform>
            <numerusform>Marked %n fixes undecided.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other line(s) read the same as the one that you have edited.</source>
        <translation>
            <numerusform>%n other line reads the same as the one that you have edited.</numerusform>
            <numerusform>%n other lines read the same as the one that you have edited.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edited %n more line(s).</source>
        <translation>
            <numerusform>Edited %n more line.</numerusform>
            <numerusform>Edited %n more lines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DiffView</name>
    <message numerus="yes">
        <source>⋯ %n line(s) ⋯</source>
        <translation>
            <numerusform>⋯ %n line ⋯</numerusform>
            <numerusform>⋯ %n lines ⋯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) not shown. Select fewer rows to see them.</source>
        <translation>
            <numerusform>%n more line not shown. Select fewer rows to see it.</numerusform>
            <numerusform>%n more lines not shown. Select fewer rows to see them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::HeaderBar</name>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>Commit %n Fix…</numerusform>
            <numerusform>Commit %n Fixes…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>leaves %n warned</source>
        <translation>
            <numerusform>leaves %n warned</numerusform>
            <numerusform>leaves %n warned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n fix</numerusform>
            <numerusform>%n fixes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::MainWindow</name>
    <message numerus="yes">
        <source>Made %n commit(s).</source>
        <translation>
            <numerusform>Made %n commit.</numerusform>
            <numerusform>Made %n commits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Updated %n branch(es).</source>
        <translation>
            <numerusform>Updated %n branch.</numerusform>
            <numerusform>Updated %n branches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Committed %n fix(es) as %1: %2</source>
        <translation>
            <numerusform>Committed %n fix as %1: %2</numerusform>
            <numerusform>Committed %n fixes as %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n fix(es), without a commit.</source>
        <translation>
            <numerusform>Made %n fix, without a commit.</numerusform>
            <numerusform>Made %n fixes, without a commit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::PlanDialog</name>
    <message numerus="yes">
        <source>And %n more like these.</source>
        <translation>
            <numerusform>And %n more like these.</numerusform>
            <numerusform>And %n more like these.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es)</source>
        <translation>
            <numerusform>%n fix</numerusform>
            <numerusform>%n fixes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::PreviewPane</name>
    <message numerus="yes">
        <source>%n thing(s) may still be wrong in the changed lines</source>
        <translation>
            <numerusform>%n thing may still be wrong in the changed lines</numerusform>
            <numerusform>%n things may still be wrong in the changed lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::PushDialog</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 also publishes %n commit(s) of your own, listed below.</source>
        <translation>
            <numerusform>%1 also publishes %n commit of your own, listed below.</numerusform>
            <numerusform>%1 also publishes %n commits of your own, listed below.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::QueueModel</name>
    <message numerus="yes">
        <source>+%n linked</source>
        <translation>
            <numerusform>+%n linked</numerusform>
            <numerusform>+%n linked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>rename · %n file(s)</source>
        <translation>
            <numerusform>rename · %n file</numerusform>
            <numerusform>rename · %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::RewriteDialog</name>
    <message numerus="yes">
        <source>Update %n Branch(es)</source>
        <translation>
            <numerusform>Update %n Branch</numerusform>
            <numerusform>Update %n Branches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drop %n Fix(es)</source>
        <translation>
            <numerusform>Drop %n Fix</numerusform>
            <numerusform>Drop %n Fixes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::ScanStatus</name>
    <message numerus="yes">
        <source>%n file(s) checked</source>
        <translation>
            <numerusform>%n file checked</numerusform>
            <numerusform>%n files checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n left out</source>
        <translation>
            <numerusform>%n left out</numerusform>
            <numerusform>%n left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n possible one(s) are hidden.</source>
        <translation>
            <numerusform>%n possible one is hidden.</numerusform>
            <numerusform>%n possible ones are hidden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fix(es) are hidden by it.</source>
        <translation>
            <numerusform>%n fix is hidden by it.</numerusform>
            <numerusform>%n fixes are hidden by it.</numerusform>
        </translation>
    </message>
</context>
</TS>
