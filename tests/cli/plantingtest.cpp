#include "support/testrepository.h"

#include <QRegularExpression>

using namespace stet;

/// Small, seeded runs of the two benchmarks that plant misspellings.
class PlantingTest : public QObject {
    Q_OBJECT

    static QString quoted(const QString &path) { return '\'' + path + '\''; }

private Q_SLOTS:
    /// Real files that every machine has which builds Stet: Python's library, and the headers of C and of libgit2.
    void noCodeIsTakenForText()
    {
        const TestRepository place;
        const QByteArray output = place.sh("library=$(python3 -c 'import email; print(email.__path__[0])')\n"
                                           "python3 -B "
                                           + quoted(QFINDTESTDATA("../benchmarks/places.py"))
                                           + " --plants 600 \"$library\" /usr/include/git2");
        QVERIFY2(
            QRegularExpression("\n[6-9]\\d\\d plants, [12]\\d\\d seen as names; 0 in code").match(output).hasMatch(),
            output);
    }

    /// The project is a module of Python's library, with its own self-test.
    void nothingUnwarnedBreaksAProject()
    {
        const TestRepository project;
        project.sh("cp \"$(python3 -c 'import difflib; print(difflib.__file__)')\" differences.py");
        project.write("check.py",
                      "import doctest, pathlib, sys\n"
                      "text = pathlib.Path('differences.py').read_text().replace('difflib', 'differences')\n"
                      "module = sys.modules['differences'] = type(sys)('differences')\n"
                      "exec(compile(text, 'differences.py', 'exec'), vars(module))\n"
                      "assert '<table' in module.HtmlDiff().make_file(['one two'], ['one too'])\n"
                      "failed, tried = doctest.testmod(module)\n"
                      "sys.exit(failed or tried < 50)\n");
        project.commitAll();
        const QByteArray output
            = project.sh("python3 -B " + quoted(QFINDTESTDATA("../benchmarks/planting.py"))
                         + " . --plants 25 --misspellings " + quoted(STET_MISSPELLINGS) + " -- python3 -B check.py");
        QVERIFY2(QRegularExpression(R"(private names: [1-9]\d* of)").match(output).hasMatch(), output);
        QVERIFY2(output.contains("plants; build and tests pass"), output);
    }
};

STET_TEST(PlantingTest)
#include "plantingtest.moc"
