#include "engine/git/attributes.h"

#include "engine/text/ascii.h"

#include <QTemporaryDir>

namespace stet {

void forEachAttribute(const Repository &repository, const std::vector<std::string_view> &paths,
                      const QStringList &names, const std::function<void(const Attribute &)> &visit,
                      const ObjectId &commit)
{
    std::string input;
    for (const std::string_view path : paths)
        input.append(path).push_back('\0');
    const QStringList arguments = QStringList{"check-attr", "-z", "--stdin"} + names;
    std::string output;
    if (commit.empty()) {
        output = outputOf(repository.inertGit(arguments, input));
    } else {
        // Before 2.40, git can take attributes from a commit only by way of an index.
        const QTemporaryDir folder;
        const QString index = folder.filePath("index");
        outputOf(repository.gitWithIndex(index, {"read-tree", toQString(commit)}));
        output = outputOf(repository.gitWithIndex(index, arguments + QStringList{"--cached"}, input));
    }
    // The output repeats "<path> NUL <attribute> NUL <value> NUL".
    std::size_t position = 0;
    const auto nextField = [&] {
        const std::size_t end = findOrEnd(output, '\0', position);
        const std::string_view field = slice(output, position, end);
        position = end + 1;
        return field;
    };
    while (position < output.size()) {
        const Attribute attribute{.path = nextField(), .name = nextField(), .value = nextField()};
        if (attribute.value != "unspecified")
            visit(attribute);
    }
}

} // namespace stet
