#include "engine/commit/message.h"
#include "engine/branches/pullrequesttemplate.h"
#include "engine/branches/remote.h"
#include "engine/branches/summary.h"
#include "engine/decisions/store.h"
#include "support/branchfixture.h"
#include "support/fixtures.h"

using namespace stet;

namespace {

Batch fixIn(const std::string &path, Context context)
{
    return {.fixes = {{Place::ofFile(path), "cahce", "cache", context}}};
}

/// So many different words, the first the commonest, and some renames.
Batch sweepOf(int words, int renames)
{
    Batch batch;
    for (int number = 0; number < words + 2; ++number) {
        const std::string word = "wrod" + std::to_string(number < words ? number : 0);
        batch.fixes.push_back({Place::ofFile("a.c"), word, word + 'x'});
    }
    for (int number = 0; number < renames; ++number) {
        Link &rename = batch.links.emplace_back().link;
        rename = {"nmae" + std::to_string(number), "name" + std::to_string(number)};
        rename.uses.emplace_back().place = Place::ofFile("b.c");
    }
    return batch;
}

} // namespace

/// What a maintainer reads: the message and the summary. And what the user reads of a failed push.
class MessageTest : public BranchFixture {
    Q_OBJECT

private Q_SLOTS:
    void thePrefixNamesWhatIsTouched_data()
    {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("context");
        QTest::addColumn<QString>("prefix");
        const auto row = [](const char *log, const char *path, Context context, const char *prefix) {
            QTest::addRow("%s %s %d", log, path, int(context)) << log << path << int(context) << prefix;
        };
        row("[Doc] Say it|[ARM] Add it", "README.md", Context::Prose, "[Doc] ");
        row("[Doc] Say it|[ARM] Add it", "main.c", Context::Identifier, "");
        row("[Doc] Say it|[ARM] Add it", "main.c", Context::String, "");
        row("[Doc] Say it|[Misc] Add it", "main.c", Context::String, "[Misc] ");
        row("[Doc] Say it|[ARM] Add it", "lite/arm/a.c", Context::String, "[ARM] ");
        row("[Doc] Say it|[ARM] Add it", "docs/guide.md", Context::Prose, "[Doc] ");
        row("[Docs] Say it|[Chore] Add it", "docs/demo.c", Context::Identifier, "[Chore] ");
        row("docs: say it|net: add it|mm: mend it", "main.c", Context::String, "");
        row("chore: init|net: a|mm: b|net: c|fs: d", "main.c", Context::Comment, "");
        row("PROJ-12: add it|PROJ-13: mend it", "src/a.c", Context::Comment, "");
        row("feat: add it|docs: say it", "a.c", Context::String, "chore: ");
        row("feat: add it|docs: say it", "a.c", Context::Identifier, "refactor: ");
        row("[CPU:Perf] Add it|[LLM:Doc] Say it|[LLM:Chore] Tidy", "cpu/a.c", Context::Comment, "[CPU:Doc] ");
        row("[CPU:Perf] Add it|[LLM:Doc] Say it|[LLM:Chore] Tidy", "cpu/a.c", Context::String, "[CPU:Chore] ");
        row("[Fix][Net] Mend it|[Docs][UI] Say it", "net/a.c", Context::Comment, "[Docs][Net] ");
    }

    void thePrefixNamesWhatIsTouched()
    {
        QFETCH(const QString, log);
        QFETCH(const QString, path);
        QFETCH(const int, context);
        std::vector<std::string> subjects;
        for (const QString &subject : log.split('|'))
            subjects.push_back(subject.toStdString());
        QTEST(SubjectConvention(subjects).prefixFor(BatchScope(fixIn(path.toStdString(), Context(context)))), "prefix");
    }

    void aMessageNamesRenamesAndTheCommonestWordsInTwentyLines()
    {
        for (const int words : {1, 15, 16, 17, 300}) {
            for (const int renames : {0, 1, 11, 12, 40}) {
                const QString message = MessageWriter({}).messageFor(sweepOf(words, renames));
                QVERIFY2(message.count('\n') <= 20, qPrintable(message));
                QVERIFY(message.contains("wrod0 -> wrod0x"));
                QCOMPARE(message.contains("- Rename nmae0 -> name0\n"), renames > 0);
            }
        }
        const QString message = MessageWriter({}).messageFor(sweepOf(300, 2));
        QVERIFY2(message.contains("\n\n304 fixes in comments and names, in 2 files.\n\n- Rename"), qPrintable(message));
        QVERIFY(message.endsWith("- and 287 more words\n"));
    }

    void fillsInTheTemplate_data()
    {
        QTest::addColumn<QString>("filled");
        QTest::newRow("### PR types\n<!-- One of [ Bug fixes | Docs | Others ] -->\n### Describe\n<!-- What? -->\n")
            << "### PR types\n<!-- One of [ Bug fixes | Docs | Others ] -->\n\nDocs\n\n### Describe\n<!-- What? -->\n\nIt.\n#### Table\n";
        QTest::newRow(
            "## Type of change\n- [ ] Bug fix\n- [ ] Documentation\n## What\n\n## Checklist\n- [ ] Docs are built\n")
            << "## Type of change\n- [ ] Bug fix\n- [x] Documentation\n## What\n\nIt.\n### Table\n\n## Checklist\n- [ ] Docs are built\n";
        QTest::newRow("<!--\n# Description\n-->\n- [ ] I have signed\n")
            << "It.\n### Table\n\n<!--\n# Description\n-->\n- [ ] I have signed\n";
        QTest::newRow("## Describe your tests\n## Kind\n- [ ] Docs have been built here\n## Changes\n")
            << "## Describe your tests\n## Kind\n- [ ] Docs have been built here\n## Changes\n\nIt.\n### Table\n";
        QTest::newRow("Summary\n-------\n\n**Tests**\n") << "Summary\n-------\n\nIt.\n### Table\n\n**Tests**\n";
    }

    void fillsInTheTemplate()
    {
        QTEST(filledTemplate(QTest::currentDataTag(), "It.\n### Table\n",
                             BatchScope(fixIn("a.md", Context::Prose)).kindWords()),
              "filled");
    }

    void theSummaryTakesTheProjectsTemplateAndFoldsALongTable()
    {
        for (const char *path : {".github/PULL_REQUEST_TEMPLATE.md", "docs/pull_request_template.md",
                                 ".gitlab/merge_request_templates/Default.md"}) {
            startWith({{path, "\xef\xbb\xbf# Description\r\n\r\n# Tests\r\n"}});
            const Repository git(m_repository->root());
            const QString small = Summary(git, git.head(), sweepOf(3, 0)).markdown();
            QVERIFY2(small.startsWith("# Description\n\nCorrects typos: 5 fixes") && small.endsWith("|\n\n# Tests\n"),
                     qPrintable(small));
            QVERIFY(!small.contains("<details>"));
            const QString large = Summary(git, git.head(), sweepOf(40, 1)).markdown(20);
            QVERIFY2(large.contains("And 20 more.\n\n</details>\n\n### Renames\n\n| Was"), qPrintable(large));
        }
    }

    void leftOnPurposeHasNoFalseAlarm()
    {
        startWith({{"a.c", "\n"}});
        const Repository git(m_repository->root());
        const auto rejected = [](const std::string &path, const std::string &word, const std::string &warning) {
            DecisionRecord record
                = DecisionRecord::of(Finding{Place::ofFile(path), word}, {.state = Decision::Rejected});
            record.shown->warning = warning;
            return record;
        };
        DecisionStore(git).save({rejected("a.c", "frobnicator", ""), rejected("a.c", "quuxed", "key"),
                                 rejected("a.c", "seperate", ""), rejected("a.c", "occured", "quoted"),
                                 rejected("a.c", "recieve", "compared"), rejected("b.c", "neccessary", "compared"),
                                 rejected("b.c", "cahce", "key")});
        const QString summary = Summary(git, git.head(), fixIn("a.c", Context::Comment)).markdown();
        QCOMPARE(summary.section("Left on purpose\n\n", 1), "- `cahce` in `b.c`\n- `recieve` in `a.c`\n");
    }

    void aFailureIsToldInPlainWords_data()
    {
        QTest::addColumn<QString>("advice");
        QTest::newRow("git@host: Permission denied (publickey).\nfatal: Could not read from remote repository.")
            << "ssh-add";
        QTest::newRow("fatal: could not read Username for 'https://host': terminal prompts disabled")
            << "credential helper";
        QTest::newRow("remote: Permission to o/p.git denied to ann.\nfatal: unable to access 'x': error: 403")
            << "your own fork";
        QTest::newRow("fatal: unable to access 'x': Could not resolve host: host") << "connection";
        QTest::newRow("fatal: 'x' does not appear to be a git repository") << "no repository at the address";
        QTest::newRow("!\ta:a\t[remote rejected] (shallow update not allowed)") << "--unshallow";
        QTest::newRow("tests fail\nerror: failed to push some refs to 'x'") << "pre-push hook";
        QTest::newRow("fatal: something new") << "details";
    }

    void aFailureIsToldInPlainWords()
    {
        QFETCH(const QString, advice);
        const RemoteFailure failure = RemoteFailure::of("origin", QTest::currentDataTag());
        QVERIFY2(failure.message().contains(advice), qPrintable(failure.message()));
        QCOMPARE(failure.details, QTest::currentDataTag());
    }
};

STET_TEST(MessageTest)
#include "messagetest.moc"
