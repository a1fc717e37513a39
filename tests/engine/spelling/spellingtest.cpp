#include "engine/base/error.h"
#include "engine/spelling/dictionary.h"
#include "support/testrepository.h"

#include <QJsonArray>

using namespace stet;

namespace {

QString correctionsIn(const TestRepository &repository)
{
    QStringList corrections;
    for (const QJsonObject &finding : repository.findings())
        corrections << finding["typo"].toString() + '>' + finding["suggestions"][0].toString();
    return corrections.join(", ");
}

} // namespace

class SpellingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void judgesASentence_data()
    {
        QTest::addColumn<QString>("expected");
        const auto add
            = [](const char *sentence, const char *expected) { QTest::newRow(sentence) << QString(expected); };
        add("Open the the file first.", "the the>the");
        add("It returns a error to the caller.", "a>an");
        add("It returns an value to the caller.", "an>a");
        add("The value is read form the file.", "form>from");
        add("It must be greater then the limit.", "then>than");
        add("Convert it to a sting representation first.", "sting>string");
        add("We know that that is an hour for a user, an SQL query or a one-off.", "");
        add("Compare a and b, then fill in the form.", "");
        add("The callee passes async initializers to strncpy, mmap and the mutexes of CPUs.", "");
        add("We initialise the colour and serialize the behavior.", "");
        add("The tokeniser is quantised, and this is purely an artefact of the code.", "");
        add("If it is greater then stop.", "");
        add("A slip such as \"the the\" is easy to miss.", "");
        add("It returns a falsy value if the type is not copyable.", "");
        add("Cette fonction retourne un exemple de la langue choisie.", "");
        add("Die Adresse ist als Kopie am Ende der Liste.", "");
        add("返回默认值the defualt value返回", "defualt>default");
        add("The cache doens't know the item yet.", "doens>doesn");
        add("This is a werid result for the caller.", "werid>weird");
        add("It is an unneccessary step.", "unneccessary>unnecessary");
    }

    void judgesASentence()
    {
        QFETCH(const QString, expected);
        const TestRepository repository({{"a.py", "# " + QByteArray(QTest::currentDataTag()) + '\n'}});
        QCOMPARE(correctionsIn(repository), expected);
    }

    void isNotSureOfARealWord()
    {
        const TestRepository repository({{"a.py", "# It prints an error massage.\n"}});
        const QJsonObject finding = repository.findings({"--confidence", "possible"}).value(0);
        QCOMPARE(finding["suggestions"][0], "message");
        QCOMPARE(finding["confidence"], "likely");
    }

    void trustsAProjectsOwnRealWord()
    {
        const QByteArray slip = "We need to crate a new one first.\n";
        QCOMPARE(correctionsIn(TestRepository({{"a.md", slip}})), "crate>create");
        QCOMPARE(correctionsIn(TestRepository({{"a.md", slip + QByteArray("Publish the crate.\n").repeated(60)}})), "");
    }

    void trustsAShortNameThatTheCodeUsesOften()
    {
        const QByteArray comment = "# Take the sign of the numer and keep it.\n";
        QCOMPARE(correctionsIn(TestRepository({{"a.py", comment}})), "numer>number");
        QCOMPARE(correctionsIn(
                     TestRepository({{"a.py", comment}, {"b.py", QByteArray("x = as_numer_denom(x)\n").repeated(30)}})),
                 "");
    }

    void neverFixesARealWordUnattended()
    {
        const QByteArray text = "Open the the file, and return a error read form the disk.\n";
        const TestRepository repository({{"a.md", text}});
        QCOMPARE(repository.findings().size(), 3);
        QCOMPARE(repository.stet({"fix"}).status, 0);
        QCOMPARE(repository.read("a.md"), text);
    }

    void learnsTheRepositorysOwnWords()
    {
        TestRepository::Files files{{"typo.md", "Then start the quorblaotr again.\n"}};
        for (int i = 0; i < 30; ++i)
            files.emplace_back(std::to_string(i) + ".md",
                               "Then start the quorblator again, and stop the quorblator.\n");
        const TestRepository repository(files);
        QCOMPARE(correctionsIn(repository), "quorblaotr>quorblator");
        QCOMPARE(repository.findings().at(0)["reason"].toString(),
                 "Two letters swapped; “quorblator” is used 60× here.");
    }

    void asksHunspell()
    {
        const Dictionary dictionary(Dictionary::english);
        QVERIFY(dictionary.accepts("receive"));
        QVERIFY(!dictionary.accepts("recieve"));
        QVERIFY(std::ranges::contains(dictionary.suggest("recieve"), "receive"));
        QVERIFY_THROWS_EXCEPTION(Error, Dictionary("xx_XX"));
    }
};

STET_TEST(SpellingTest)
#include "spellingtest.moc"
