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
    for (std::size_t begin = 0; begin < output.size();) {
        const auto nextField = [&] {
            const std::size_t end = findOrEnd(output, '\0', begin);
            return slice(output, std::exchange(begin, end + 1), end);
        };
        if (const Attribute attribute{nextField(), nextField(), nextField()}; attribute.value != "unspecified")
            visit(attribute);
    }
}

} // namespace stet
