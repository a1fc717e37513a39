#include "engine/commit/knownformatters.h"

#include "engine/config/node.h"
#include "engine/text/document.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace stet {

namespace {

struct KnownFormatter {
    /// The program, with the options that make it rewrite files in place.
    std::string_view command;
    /// The extensions of the files that it formats. It would fail on any other file, or treat it as code.
    std::string_view extensions;
    /// The files in the root that show that a project uses it. "file:text" also requires the file to contain that text,
    /// or for a TOML file, to have that table.
    std::string_view markers;

    std::string_view program() const { return command.substr(0, command.find(' ')); }
};

constexpr std::array knownFormatters{
    KnownFormatter{"clang-format -i", "c h cc cpp cxx c++ hh hpp hxx h++ inc inl ipp cu cuh m mm proto java cs",
                   ".clang-format _clang-format"},
    KnownFormatter{"ruff format --force-exclude", "py pyi", "ruff.toml .ruff.toml pyproject.toml:tool.ruff"},
    KnownFormatter{"black -q", "py pyi", "pyproject.toml:tool.black .pre-commit-config.yaml:/black"},
    KnownFormatter{"gofmt -w", "go", "go.mod"},
    KnownFormatter{"rustfmt", "rs", "rustfmt.toml .rustfmt.toml Cargo.toml"},
    KnownFormatter{"prettier --write",
                   "js jsx mjs cjs ts tsx mts cts vue css scss less html json md mdx yaml yml graphql",
                   ".prettierrc .prettierrc.json .prettierrc.yaml .prettierrc.yml .prettierrc.toml .prettierrc.js "
                   ".prettierrc.cjs .prettierrc.mjs prettier.config.js prettier.config.cjs prettier.config.mjs "
                   "package.json:\"prettier\""},
};

/// clang-format fails on a file if each section of its configuration is for another language.
bool isSetUpForLanguageOf(const Repository &repository, std::string_view path)
{
    static const std::map<std::string_view, QString> languages{
        {"m", "ObjC"}, {"mm", "ObjC"}, {"proto", "Proto"}, {"java", "Java"}, {"cs", "CSharp"}};
    const auto language = languages.find(extensionOf(path));
    if (language == languages.end())
        return true;
    const QString style = toQString(readFile(repository.pathOf(".clang-format")).bytes
                                    + readFile(repository.pathOf("_clang-format")).bytes);
    const auto has = [](const QString &text, const QString &pattern) {
        return text.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    return style.isEmpty() || std::ranges::any_of(style.split("\n---"), [&](const QString &section) {
               const bool isForAll = has(section, R"(^\w+ *:)") && !has(section, "^Language *:");
               return isForAll || has(section, R"(^Language *:\W*)" + language->second + R"(\b)");
           });
}

bool hasMarker(const Repository &repository, std::string_view marker)
try {
    const std::string name(marker.substr(0, marker.find(':')));
    const std::string_view content = slice(marker, name.size() + 1, npos);
    const FileContent file = readFile(repository.pathOf(name));
    if (content.empty() || extensionOf(name) != "toml")
        return file.status != FileContent::Status::Missing && file.bytes.contains(content);
    const Node root = parseConfig(name, Document(file.bytes).text());
    const Node *table = &root;
    for (const std::string_view key : split(content, '.'))
        table = &(*table)[key];
    return bool(*table);
} catch (const Error &) {
    return false; // The formatter could not read the file either.
}

/// Returns the formatter that a command runs, or null if it is an unknown one. It may follow a runner or have a
/// version, as in "npx prettier" and "clang-format-18".
const KnownFormatter *formatterIn(const QStringList &command)
{
    const auto known = std::ranges::find_if(knownFormatters, [&](const KnownFormatter &formatter) {
        return std::ranges::any_of(command, [&](const QString &word) {
            const QString name = word.section('/', -1);
            return name == toQString(formatter.program()) || name.startsWith(toQString(formatter.program()) + '-');
        });
    });
    return known == knownFormatters.end() ? nullptr : &*known;
}

/// Returns the Rust edition that `cargo fmt` would pass to rustfmt for the file, since rustfmt reads no Cargo.toml
/// itself. It is empty outside a crate.
QString editionOf(const Repository &repository, const ObjectId &tree, std::string_view path)
try {
    bool isInherited = false;
    while (!path.empty()) {
        path = folderOf(path);
        const std::string name = path.empty() ? "Cargo.toml" : std::string(path) + "/Cargo.toml";
        const Entry entry = repository.entryIn(tree, name);
        const Node manifest
            = entry.isRegular() ? parseConfig(name, Document(repository.blob(entry.id, true)).text()) : Node();
        if (manifest["package"] && !isInherited) {
            const Node &edition = manifest["package"]["edition"];
            isInherited = edition["workspace"].isTrue();
            if (!isInherited)
                return edition ? toQString(edition.text) : "2015";
        }
        if (isInherited && manifest["workspace"])
            return toQString(manifest["workspace"]["package"]["edition"].text);
    }
    return {};
} catch (const Error &) {
    return {}; // Cargo would refuse the manifest too, and rustfmt's own settings may still name the edition.
}

} // namespace

QStringList formatterCommandFor(const Repository &repository, QStringList command, const ObjectId &tree,
                                const std::string &path)
{
    const KnownFormatter *known = formatterIn(command);
    if (!known)
        return command;
    if (!isAmong(extensionOf(path), known->extensions)
        || (known->program() == "clang-format" && !isSetUpForLanguageOf(repository, path)))
        return {};
    if (known->program() == "rustfmt" && !command.join(' ').contains("--edition")) {
        if (const QString edition = editionOf(repository, tree, path); !edition.isEmpty())
            command << "--edition=" + edition;
    }
    return command;
}

QList<QStringList> formattersOfferedFor(const Repository &repository)
{
    const auto isPresent = [&](std::string_view marker) { return hasMarker(repository, marker); };
    QList<QStringList> commands;
    for (const KnownFormatter &known : knownFormatters) {
        QStringList command = toQString(known.command).split(' ');
        for (const char *folder : {"node_modules/.bin/", ".venv/bin/"}) {
            if (stampOf(repository.pathOf(folder + std::string(known.program()))) != 0)
                command[0] = folder + toQString(known.program());
        }
        const bool isInstalled = command[0].contains('/') || !QStandardPaths::findExecutable(command[0]).isEmpty();
        if (isInstalled && anyPart(known.markers, ' ', isPresent))
            commands << command;
    }
    return commands;
}

} // namespace stet
