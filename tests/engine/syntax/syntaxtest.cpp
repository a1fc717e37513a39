#include "engine/syntax/grammar.h"
#include "engine/text/ascii.h"
#include "support/testrepository.h"

#include <QDir>
#include <QRegularExpression>
#include <set>

using namespace stet;

class SyntaxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFileOfQueriesFitsItsGrammar()
    {
        std::set<std::string_view> names;
        for (const Language *language : allLanguages()) {
            for (const std::string_view entry : split(language->grammars, ' '))
                names.insert(entry.substr(0, entry.find(':')));
        }
        names.erase("");
        names.erase("markdown");
        QVERIFY(names.contains("kotlin") && names.contains("tsx"));
        for (const std::string_view name : names)
            QCOMPARE(SyntaxTree(Grammar::named(name), "\n").errorCount(), 0);
    }

    /// tree-sitter drops the fourth without a word.
    void noNodeHasMoreThanThreeCapturesInOnePattern()
    {
        const QFileInfoList files
            = QDir(QFINDTESTDATA("../../../models/engine/syntax/queries")).entryInfoList({"*.scm"});
        QVERIFY(files.size() >= 16);
        for (const QFileInfo &entry : files) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(QRegularExpression(R"((@[a-z_.]+\s+){3}@)").match(QString::fromUtf8(file.readAll())).captured(),
                     "");
        }
    }

    void deepIndentationIsOneError()
    {
        std::string text;
        for (std::size_t depth = 0; depth < 600; ++depth)
            text += std::string(depth, ' ') + "if x:\n";
        QVERIFY(SyntaxTree(Grammar::named("python"), text + std::string(600, ' ') + "y = 'a'\n").root().isInError);
    }

    /// Each of these would take time in the square of its length.
    void aLongRunOfErrorsIsOneError()
    {
        for (const char *line : {"int lenght_a = 1;\nint b = 1;\n", "/* never closed\n"}) {
            const SyntaxTree tree(Grammar::named("go"), QByteArray(line).repeated(20000).toStdString());
            QCOMPARE(tree.nodes().size(), 1U);
            QVERIFY(tree.nodeAt(7).isInError);
        }
    }

    void aTextPastTheLimitIsOneError()
    {
        const SyntaxTree tree(Grammar::named("python"), std::string(5 << 20, '\n'));
        QCOMPARE(tree.nodes().size(), 1U);
        QVERIFY(tree.nodeAt(7).isInError);
    }
};

STET_TEST(SyntaxTest)
#include "syntaxtest.moc"
