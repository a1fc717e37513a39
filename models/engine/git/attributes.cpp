#include "engine/git/attributes.h"

#include "engine/text/ascii.h"

namespace stet {

void forEachAttribute(const Repository &repository, const std::vector<std::string_view> &paths,
                      const QStringList &names, const std::function<void(const Attribute &)> &visit)
{
    std::string input;
    for (const std::string_view path : paths)
        input.append(path).push_back('\0');
    const std::string output = outputOf(repository.inertGit(QStringList{"check-attr", "-z", "--stdin"} + names, input));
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
