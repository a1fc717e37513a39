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
    <name>Sending</name>
    <message numerus="yes">
        <source>%1, %n commit(s) by Stet</source>
        <translation>
            <numerusform>%1, %n commit by Stet</numerusform>
            <numerusform>%1, %n commits by Stet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n commit(s) on %2</source>
        <translation>
            <numerusform>%1, %n commit on %2</numerusform>
            <numerusform>%1, %n commits on %2</numerusform>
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
</context>
<context>
    <name>stet::Decider</name>
    <message numerus="yes">
        <source>Accepted %n place(s).</source>
        <translation>
            <numerusform>Accepted %n place.</numerusform>
            <numerusform>Accepted %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</source>
        <translation>
            <numerusform>%n warned left: A accepts one, Y all that is selected, Shift+R rejects the word.</numerusform>
            <numerusform>%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rejected %n place(s).</source>
        <translation>
            <numerusform>Rejected %n place.</numerusform>
            <numerusform>Rejected %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Marked %n place(s) undecided.</source>
        <translation>
            <numerusform>Marked %n place undecided.</numerusform>
            <numerusform>Marked %n places undecided.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %n Fix(es)…</source>
        <translation>
            <numerusform>Commit %n Fix…</numerusform>
            <numerusform>Commit %n Fixes…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>stet::DecisionBar</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⚠ Accepting leaves %n warned place(s) for you to look at.</source>
        <translation>
            <numerusform>⚠ Accepting leaves %n warned place for you to look at.</numerusform>
            <numerusform>⚠ Accepting leaves %n warned places for you to look at.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These %n place(s) repeat one text, and change together.</source>
        <translation>
            <numerusform>This %n place repeats one text, and changes with it.</numerusform>
            <numerusform>These %n places repeat one text, and change together.</numerusform>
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
        <source>%n more place(s) not shown. Select fewer rows to see them.</source>
        <translation>
            <numerusform>%n more place not shown. Select fewer rows to see it.</numerusform>
            <numerusform>%n more places not shown. Select fewer rows to see them.</numerusform>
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
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n place</numerusform>
            <numerusform>%n places</numerusform>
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
        <source>Fixed %n place(s), without a commit.</source>
        <translation>
            <numerusform>Fixed %n place, without a commit.</numerusform>
            <numerusform>Fixed %n places, without a commit.</numerusform>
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
        <source>This also publishes %n commit(s) of your own, listed below.</source>
        <translation>
            <numerusform>This also publishes %n commit of your own, listed below.</numerusform>
            <numerusform>This also publishes %n commits of your own, listed below.</numerusform>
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
        <source>%n finding(s) are hidden by it.</source>
        <translation>
            <numerusform>%n finding is hidden by it.</numerusform>
            <numerusform>%n findings are hidden by it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n possible one(s) are hidden.</source>
        <translation>
            <numerusform>%n possible one is hidden.</numerusform>
            <numerusform>%n possible ones are hidden.</numerusform>
        </translation>
    </message>
</context>
</TS>
