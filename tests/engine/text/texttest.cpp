#include "engine/languages/sourcetext.h"
#include "engine/text/document.h"
#include "engine/text/lettercase.h"
#include "support/registry.h"

#include <QTest>

#include <map>
using namespace stet;

namespace {

void addLanguage(const char *path, const char *text) { QTest::newRow(path) << QByteArray(text); }

/// In these samples, a word that names a region must lie in that region.
void addLanguages()
{
    addLanguage("a.c",
                "#include <verbatim.h>\nint code = '\"'; /* comment \" */ code(\"string \\\" /* string\");\n"
                "// comment \\\ncomment\ncode;\n#error string don't\ncode;\n");
    addLanguage("a.CPP", "code(1'000, code, R\"x(string )\" // string\n)x\", code); // comment's\ncode;\n");
    addLanguage("a.cu", "__global__ void code() { code<<<1, 2>>>(\"string\"); } // comment\n");
    addLanguage("a.py",
                "def code():\n    \"\"\"comment ' # comment\"\"\"\n    code = '''string\n# string'''\n"
                "    code(f\"string {code} {{string}}\", r'string\\'') # comment\n    code // code\n");
    addLanguage("a.go", "//go:build verbatim\ncode := `string \\` + code + \"string\" // comment\ncode('\"', code)\n");
    addLanguage("a.rs",
                "fn code<'a>(code: &'a str) { /* /* comment */ comment */ code(r#\"string \" string\"#,\n"
                "'\"', code, \"string\nstring\") } /// comment\n");
    addLanguage("A.java", "/** comment */ code(\"\"\"\n string \" // string\n\"\"\", '\\'', code); // comment\n");
    addLanguage("a.js",
                "code = /string[/\"]/; code = code / code; // comment\ncode(`string ${code(`string`)} string`);\n"
                "code = <b code='string'>string's {code}</b>; /* comment */ code\n");
    addLanguage("a.ts", "let code = <T>code; const code: Array<code> = ['string', `string ${code}`]; // comment\n");
    addLanguage("a.sh",
                "code ${#code} $# code \"string $code # string\" 'string\\' code # comment\n"
                "cat <<END\nstring's # string\nEND\ncode\n");
    addLanguage("CMakeLists.txt",
                "code(\"string ${code} # string\" [=[string]=]) # comment\n#[[comment\ncomment]] code()\n");
    addLanguage("a.yml",
                "setting: it's setting#setting # comment\nsetting: \"setting # setting\"\nsetting: |\n"
                "  # setting\n# comment\n");
    addLanguage("a.md",
                "# prose\n\nprose `verbatim` [prose](verbatim)\n\n```c\nverbatim(\"verbatim\"); // comment\n```\n\n"
                "    verbatim\n\n- prose\n\n    prose\n");
    addLanguage("a.rst",
                "prose ``verbatim`` :ref:`verbatim` prose::\n\n   verbatim\n\n.. note:: prose\n\n"
                ".. sourcecode:: c\n\n   verbatim\n\nprose\n");
    addLanguage("a.tex",
                "\\section{prose} \\label{verbatim} prose 5\\% prose $verbatim$ % comment\n"
                "\\begin{lstlisting}\nverbatim % verbatim\n\\end{lstlisting}\nprose\n");
    addLanguage("a.ipynb",
                "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": [\"prose `verbatim`\"]},\n"
                "{\"cell_type\": \"code\", \"outputs\": [{\"text\": [\"verbatim\"]}],\n"
                "\"source\": [\"code(\\\"string\\\") # comment\\n\", \"code\"]}]}\n");
    addLanguage(
        "b.md",
        "!!! note \"prose\"\n\n    prose\n\n        verbatim\n\n```{note}\nprose\n```\n\nprose\n\n    verbatim\n");
    addLanguage("a.mdx",
                "import {\n  verbatim,\n} from 'verbatim'\n\nprose {verbatim} <Tag a=\"verbatim\">prose</Tag>\n");
    addLanguage(
        "a.org",
        "* prose\nprose =verbatim= [[verbatim][prose]]\n#+begin_src sh\nverbatim # comment\n#+end_src\nprose\n");
    addLanguage(
        "a.typ",
        "= prose\n#let verbatim = 1\nprose `verbatim` $verbatim$ @verbatim // comment\n```\nverbatim\n```\nprose\n");
    addLanguage("a.adoc", "= prose\n\nprose `verbatim`\n\n----\nverbatim\n----\n// comment\nprose\n");
    addLanguage(
        "a.1", ".TH verbatim 1\n.\\\" comment\n.SH prose\nprose \\fB verbatim \\fP prose\n.nf\nverbatim\n.fi\nprose\n");
    addLanguage("a.vue",
                "<template><p class=\"verbatim\" title=\"prose\" :a=\"code\">prose {{ code }}<!-- comment --></p>\n"
                "<kbd>verbatim</kbd></template><script>code('string') // comment\n</script>\n");
    addLanguage("b.go", "// verbatim\n// verbatim\nimport \"C\"\n\n// comment\ncode()\n");
    addLanguage(
        "b.py",
        "add_docstr(code, r\"\"\"comment\"\"\")\ncode.__doc__ = '''comment'''\ncode(code, \"\"\"string\"\"\")\n");
    addLanguage("b.sh", "code \"string ${code:-setting} string\"\n");
    addLanguage("a.lua", "code = \"string -- string\" -- comment\n--[[ comment\ncomment ]] code()\n");
    addLanguage("a.rb", "code = 'string # string' # comment\n=begin\ncomment\n=end\ncode\n");
    addLanguage(
        "A.cs",
        "/// <summary>comment <see cref=\"verbatim\"/> <c>verbatim</c></summary>\n#region comment\n"
        "code($\"string {code} {{string}}\", @\"string\\\"\" string\", \"\"\"string \" string\"\"\", '\"', code);\n");
    addLanguage("a.kt",
                "/** comment [verbatim] /* comment */ comment */ code(\"string $code ${code(\"string\")} string\")\n"
                "fun `code it's`() = \"\"\"string \\\"\"\" + code // comment\n");
    addLanguage(
        "a.scala",
        "/** comment [[verbatim comment]] {{{ verbatim }}} */ code('code, '\"', s\"string $code\", \"$string\")\n"
        "code(\"\"\"string \" string\"\"\") // comment\n");
    addLanguage("b.rb",
                "code(<<~END, code) # comment +verbatim+\n  string's #{code} # string\nEND\n"
                "code %w[setting], %q(string), /string #{code}/, code / code, ?\", code\n__END__\n");
    addLanguage(
        "a.php",
        "<p>prose</p><?php /** comment\n * @param verbatim $a comment */ code(\"string $code {$code}\", '$string');\n"
        "code(<<<END\n string's $code\n END); # comment ?> prose\n");
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tellsRegionsApart_data()
    {
        QTest::addColumn<QByteArray>("text");
        addLanguages();
    }

    void tellsRegionsApart()
    {
        QFETCH(const QByteArray, text);
        const std::map<std::string_view, Region> named{{"code", Region::Code},       {"comment", Region::Comment},
                                                       {"prose", Region::Prose},     {"string", Region::String},
                                                       {"setting", Region::Setting}, {"verbatim", Region::Verbatim}};
        const std::string_view path = QTest::currentDataTag();
        for (const QByteArray &saved : {text, QByteArray(text).replace("\n", "\r\n")}) {
            const std::string bytes = saved.toStdString();
            const Regions regions = SourceText(path, bytes).regions;
            forEachWord(bytes, [&](Range word) {
                const auto region = named.find(word.in(bytes));
                const bool isCellType = slice(bytes, 0, word.begin).ends_with("type\": \"");
                if (region != named.end() && !isCellType)
                    QVERIFY2(regions.at(word.begin) == region->second, bytes.substr(0, word.end).c_str());
            });
        }
    }

    void readsCarriageReturnsAloneAsLineEnds()
    {
        const Document document("# teh\rteh()\r");
        QCOMPARE(document.text(), "# teh\nteh()\n");
        QCOMPARE(document.spliced({{2, "teh", "the"}}), "# the\rteh()\r");
        QCOMPARE(Document("a\r\nb\rc").text(), "a\r\nb\rc");
    }

    void splitsNames()
    {
        constexpr std::string_view text = "parseHTTPHeader_v2 URLs getIDsOf 数据value";
        QStringList words;
        forEachWord(text, [&](Range word) { words << toQString(word.in(text)); });
        QCOMPARE(words.join(' '), "parse HTTP Header v URLs get IDs Of value");
    }

    void keepsLetterCase()
    {
        QCOMPARE(inCaseOf("teh", "the"), "the");
        QCOMPARE(inCaseOf("Teh", "the"), "The");
        QCOMPARE(inCaseOf("TEH", "the"), "THE");
        QCOMPARE(inCaseOf("engish", "English"), "English");
    }

    void putsNoSpaceOrMarkIntoAName()
    {
        QCOMPARE(inStyleOfName("needsAtleastOne", "Atleast", "at least"), "AtLeast");
        QCOMPARE(inStyleOfName("AtleastOne_FOR_ALL", "Atleast", "at least"), "AtLeast");
        QCOMPARE(inStyleOfName("needs_atleast_one", "atleast", "at least"), "at_least");
        QCOMPARE(inStyleOfName("NO_READDING", "READDING", "re-adding"), "RE_ADDING");
        QCOMPARE(inStyleOfName("dosntFit", "dosnt", "doesn't"), "doesnt");
    }
};

STET_TEST(TextTest)
#include "texttest.moc"
