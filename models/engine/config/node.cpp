#include "engine/config/node.h"

#include "engine/base/error.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QCoreApplication>
#include <QRegularExpression>

// toml++ asserts things that a malformed file makes false, such as that a key follows `[[`. Without those assertions it
// goes on to report the error. Under NDEBUG it would have the compiler assume them.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)

#include <ini.h>
#include <json/json.h>
#include <toml++/toml.hpp>
#include <yaml-cpp/yaml.h>

#include <mutex>

namespace stet {

namespace {

/// Runs the library for one format on a file, and converts its tree to nodes and its failures to Error.
class ConfigParser {
    Q_DECLARE_TR_FUNCTIONS(ConfigParser)

public:
    ConfigParser(const std::string &path, std::string_view text) : m_path(printable(path)), m_text(text), m_lines(text)
    {
    }

    Node toml()
    try {
        refuseDeepKeys();
        return convert(toml::parse(m_text), 0);
    } catch (const toml::parse_error &error) {
        throw failure(int(error.source().begin.line), toQString(error.description()));
    }

    Node yaml()
    try {
        return convert(YAML::Load(std::string(m_text)), 0);
    } catch (const YAML::Exception &error) {
        throw failure(error.mark.line + 1, toQString(error.msg));
    }

    Node json()
    try {
        Json::Value root;
        std::string errors;
        const std::unique_ptr<Json::CharReader> reader(Json::CharReaderBuilder().newCharReader());
        if (reader->parse(m_text.data(), m_text.data() + m_text.size(), &root, &errors))
            return convert(root);
        const auto parts = QRegularExpression("Line (\\d+).*\\n\\s*(.*)").match(toQString(errors));
        throw failure(parts.captured(1).toInt(), parts.captured(2));
    } catch (const Json::Exception &error) {
        throw failure(1, QString::fromUtf8(error.what()));
    }

    Node ini()
    {
        // The options make inih read as Python's configparser does. It keeps them in globals, hence the lock.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        ini_allow_inline_comments = false;
        ini_use_stack = false;
        ini_max_line = ini_initial_alloc = int(m_text.size()) + 3;
        m_root = makeNode(Node::Table, 1);
        const auto nextLine = [](char *buffer, int size, void *self) -> char * {
            auto &parser = *static_cast<ConfigParser *>(self);
            const std::string line(parser.nextIniLine());
            return parser.m_line > parser.m_lines.count() ? nullptr : qstrncpy(buffer, line.c_str(), std::size_t(size));
        };
        const auto addValue = [](void *self, const char *section, const char *name, const char *value) {
            auto &parser = *static_cast<ConfigParser *>(self);
            Node &field = parser.fieldOf(parser.fieldOf(parser.m_root, section, Node::Table), name, Node::Scalar);
            field.text += (field.text.empty() ? "" : "\n") + std::string(value);
            return 1;
        };
        if (const int line = ini_parse_stream(nextLine, this, addValue, this); line != 0)
            throw failure(line, tr("expected a [section] or “key = value”"));
        return m_root;
    }

private:
    static constexpr int maxDepth = 100;

    /// toml++ limits the depth of values but not of dotted keys, and would run out of stack.
    void refuseDeepKeys() const
    {
        // These also match a string that is never closed, so that no text is searched twice. toml++ reports that error
        // itself.
        static const QString multiline = R"("""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}|'''(?:[^']++|'(?!''))*+'{0,5})";
        static const QString quoted = R"("(?:[^"\\\n]++|\\.)*+"?+|'[^'\n]*+'?+)";
        static const QString partOfKey = R"(\.\h*+(?:[^\t\n ."'=,#]++|)" + quoted + R"()\h*+)";
        // The dots in strings and comments nest nothing, so those are passed over.
        static const QRegularExpression deepKey(QString(R"((?:%1|%2|#[^\n]*+)(*SKIP)(*FAIL)|(?:%3){%4})")
                                                    .arg(multiline, quoted, partOfKey, QString::number(maxDepth)));
        if (const auto key = deepKey.match(QString::fromLatin1(m_text)); key.hasMatch())
            throw tooDeep(m_lines.lineAt(std::size_t(key.capturedStart())));
    }

    /// inih takes any indented line for a continuation of the value above it, but Python only one that is indented more
    /// than that value's key. So the other lines are handed to inih without their indentation.
    std::string_view nextIniLine()
    {
        ++m_line;
        const std::string_view line = m_lines.line(m_line);
        const std::size_t indent = skipForward(line, 0, isBlank);
        if (isOneOf(at(line, indent), "#;\n") || (m_keyIndent != npos && indent > m_keyIndent))
            return line;
        m_keyIndent = line[indent] == '[' ? npos : indent;
        return line.substr(indent);
    }

    Error failure(int line, const QString &cause) const
    {
        return Error(QString("%1:%2: %3").arg(m_path, QString::number(line), cause));
    }

    Error tooDeep(int line) const { return failure(line, tr("the values are nested too deeply")); }

    Node makeNode(Node::Kind kind, int line, std::string text = {})
    {
        // YAML's aliases can multiply a small file without bound.
        constexpr int mostNodes = 500'000;
        if (++m_nodeCount > mostNodes)
            throw failure(line, tr("the file holds too many values"));
        return {.kind = kind, .text = std::move(text), .origin = m_path + ':' + QString::number(line), .line = line};
    }

    static void add(Node &parent, std::string_view key, Node child)
    {
        child.key = key;
        parent.children.push_back(std::move(child));
    }

    /// Returns the child with this name in lower case, and adds it first if the table lacks it.
    Node &fieldOf(Node &table, std::string_view name, Node::Kind kind)
    {
        const std::string key = lowered(name);
        if (!table[key])
            add(table, key, makeNode(kind, m_line));
        return *std::ranges::find(table.children, key, &Node::key);
    }

    static Node::Kind kindOf(bool isTable, bool isList, bool isScalar)
    {
        if (isTable)
            return Node::Table;
        if (isList)
            return Node::List;
        return isScalar ? Node::Scalar : Node::Missing;
    }

    Node convert(const toml::node &value, int depth)
    {
        if (depth > maxDepth)
            throw tooDeep(int(value.source().begin.line));
        const Node::Kind kind = kindOf(value.is_table(), value.is_array(), value.is_value());
        std::string text = value.value_or(std::string());
        if (value.is_boolean())
            text = value.value_or(true) ? "true" : "false";
        else if (value.is_integer())
            text = std::to_string(value.value_or(std::int64_t()));
        Node node = makeNode(kind, int(value.source().begin.line), std::move(text));
        if (const toml::table *table = value.as_table()) {
            for (const auto &[key, child] : *table)
                add(node, key.str(), convert(child, depth + 1));
        } else if (const toml::array *array = value.as_array()) {
            for (const toml::node &child : *array)
                add(node, {}, convert(child, depth + 1));
        }
        return node;
    }

    Node convert(const YAML::Node &value, int depth)
    {
        if (depth > maxDepth)
            throw tooDeep(value.Mark().line + 1);
        const Node::Kind kind = kindOf(value.IsMap(), value.IsSequence(), value.IsScalar());
        Node node = makeNode(kind, value.Mark().line + 1, value.IsScalar() ? value.Scalar() : "");
        for (const auto &child : value) {
            if (value.IsMap())
                add(node, child.first.Scalar(), convert(child.second, depth + 1));
            else
                add(node, {}, convert(child, depth + 1));
        }
        return node;
    }

    Node convert(const Json::Value &value)
    {
        const Node::Kind kind = kindOf(value.isObject(), value.isArray(), !value.isNull());
        Node node = makeNode(kind, m_lines.lineAt(std::size_t(value.getOffsetStart())),
                             kind == Node::Scalar ? value.asString() : "");
        for (auto child = value.begin(); child != value.end(); ++child)
            add(node, child.name(), convert(*child));
        return node;
    }

    QString m_path;
    std::string_view m_text;
    LineIndex m_lines;
    int m_nodeCount = 0;

    // The state of the INI parser: the tree so far, the number of the last line read, and the indentation of the last
    // key, which is npos at the start of a section.
    Node m_root;
    int m_line = 0;
    std::size_t m_keyIndent = npos;
};

void requireKind(const Node &node, Node::Kind kind, const QString &message)
{
    if (node && node.kind != kind)
        throw Error(node.origin + ": " + message);
}

} // namespace

const Node &Node::operator[](std::string_view name) const
{
    static const Node missing;
    const auto found = std::ranges::find(children, name, &Node::key);
    return found == children.end() ? missing : *found;
}

const std::vector<Node> &Node::items() const
{
    requireKind(*this, List, ConfigParser::tr("expected a list"));
    return children;
}

const std::vector<Node> &Node::fields() const
{
    requireKind(*this, Table, ConfigParser::tr("expected a table of keys and values"));
    return children;
}

const std::string &Node::string() const
{
    requireKind(*this, Scalar, ConfigParser::tr("expected a string"));
    return text;
}

Node parseConfig(const std::string &path, std::string_view text)
{
    ConfigParser parser(path, text);
    const std::string extension = extensionOf(path);
    if (extension == "toml")
        return parser.toml();
    if (extension == "yaml" || extension == "yml")
        return parser.yaml();
    return extension.starts_with("json") ? parser.json() : parser.ini();
}

std::vector<Node> parseLines(const std::string &path, std::string_view text)
{
    const QString file = printable(path) + ':';
    std::vector<Node> lines;
    int number = 0;
    forEachLine(text, [&](Range range) {
        const std::string_view line
            = slice(text, range.begin, skipBack(range.in(text), range.size(), isSpace) + range.begin);
        ++number;
        if (!line.empty())
            lines.push_back({.kind = Node::Scalar,
                             .text = std::string(line),
                             .origin = file + QString::number(number),
                             .line = number});
    });
    return lines;
}

} // namespace stet
