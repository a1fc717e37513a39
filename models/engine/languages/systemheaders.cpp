#include "engine/languages/systemheaders.h"

#include "engine/base/limits.h"
#include "engine/languages/tokens.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"

#include <filesystem>
#include <mutex>
#include <unordered_set>

namespace stet {

namespace {

constexpr std::string_view standardHeaders
    = "ctype.h errno.h fcntl.h math.h netdb.h pthread.h signal.h stdio.h stdlib.h string.h sys/socket.h sys/stat.h time.h unistd.h";

/// The offset of the argument, if the directive with this name, such as "define", begins at the offset. Otherwise npos.
std::size_t argumentOf(std::string_view directive, std::string_view text, std::size_t offset)
{
    const std::size_t name = skipForward(text, offset + 1, isBlank);
    return at(text, offset) == '#' && tokenAt(text, name) == directive
        ? skipForward(text, name + directive.size(), isBlank)
        : npos;
}

/// The name of the type that the line declares as `} name;`, `typedef struct a name;` or `using name = a;`, or nothing.
std::string_view aliasIn(std::string_view line)
{
    if (line.starts_with("using "))
        return line.contains('=') ? tokenAt(line, 6) : "";
    return line.starts_with("} ") || line.starts_with("typedef ") ? tokenBefore(line, line.find(';')) : "";
}

/// The headers that the text includes in angle brackets, with a space after each.
std::string includesOf(std::string_view text)
{
    std::string headers;
    forEachLine(text, [&](Range line) {
        const std::size_t name = argumentOf("include", text, line.begin);
        if (at(text, name) == '<')
            headers.append(slice(text, name + 1, findOrEnd(text.substr(0, line.end), '>', name))).push_back(' ');
    });
    return headers;
}

/// A cache of the installed headers and the names that they declare, found line by line without a parser. It is
/// thread-safe.
class SystemHeaders {
public:
    Place find(std::string_view name, std::string_view includes, bool isAtTopLevel)
    {
        const std::scoped_lock lock(m_mutex);
        const std::string key(name);
        for (const Header *header : reachedFrom(includes)) {
            const auto line = header->lines.find(key);
            if (line != header->lines.end() && (isAtTopLevel || header->macros.contains(key)))
                return Place::ofLine(header->path, line->second);
        }
        return {};
    }

private:
    struct Header {
        std::string path;
        std::string includes;
        /// For each name that the header declares, the number of its line.
        std::unordered_map<std::string, int> lines;
        /// The macros without parameters, which replace their name in any scope.
        std::unordered_set<std::string> macros;
    };

    /// The standard folders, and those for each architecture, such as /usr/include/x86_64-linux-gnu.
    static std::vector<std::string> includeFolders()
    {
        std::vector<std::string> folders{"/usr/include", "/usr/local/include"};
        std::error_code ignored;
        for (const auto &entry : std::filesystem::directory_iterator(folders[0], ignored)) {
            if (entry.path().filename().string().contains("-linux-"))
                folders.push_back(entry.path());
        }
        return folders;
    }

    /// These headers, the standard ones, and all that they include in turn, in breadth-first order.
    const std::vector<const Header *> &reachedFrom(std::string_view includes)
    {
        const auto [known, isNew] = m_reached.try_emplace(std::string(includes));
        if (!isNew)
            return known->second;
        std::vector<std::string_view> pending = split(includes, ' ');
        std::ranges::copy(split(standardHeaders, ' '), std::back_inserter(pending));
        std::unordered_set<std::string_view> seen;
        for (std::size_t i = 0; i < pending.size(); ++i) {
            if (!seen.insert(pending[i]).second)
                continue;
            known->second.push_back(&headerNamed(pending[i]));
            std::ranges::copy(split(known->second.back()->includes, ' '), std::back_inserter(pending));
        }
        return known->second;
    }

    /// Reads the header when it is first asked for. One that is not installed is empty.
    const Header &headerNamed(std::string_view name)
    {
        const auto [known, isNew] = m_headers.try_emplace(std::string(name));
        if (!isNew || name.contains(".."))
            return known->second;
        for (const std::string &folder : m_folders) {
            const std::string path = (folder + '/').append(name);
            if (const FileContent content = readFile(path, maxFileSize); content.wasRead()) {
                known->second = read(path, content.bytes);
                break;
            }
        }
        return known->second;
    }

    static Header read(const std::string &path, std::string_view text)
    {
        Header header{path, includesOf(text)};
        int number = 0;
        forEachLine(text, [&](Range range) {
            const std::string_view line = range.in(text);
            std::string_view name
                = line.starts_with("extern ") ? tokenBefore(line, line.find_first_of("([;")) : aliasIn(line);
            const std::size_t macro = argumentOf("define", line, 0);
            if (macro != npos)
                name = tokenAt(line, macro);
            // The C library declares its mathematical functions through a macro.
            if (line.starts_with("__MATH"))
                name = tokenAt(line, findOrEnd(line, '(', 0) + 1);
            ++number;
            header.lines.emplace(name, number);
            if (macro != npos && at(line, macro + name.size()) != '(')
                header.macros.emplace(name);
        });
        return header;
    }

    std::mutex m_mutex;
    std::vector<std::string> m_folders = includeFolders();
    std::map<std::string, Header> m_headers;
    /// The results of reachedFrom(), by its argument.
    std::map<std::string, std::vector<const Header *>> m_reached;
};

} // namespace

Place findInSystemHeaders(std::string_view name, const std::string &path, bool isAtTopLevel, Project &project)
{
    static SystemHeaders headers;
    const std::string &outside = project.remembered("includes of " + path, [&] {
        std::string names;
        const std::string includes = includesOf(project.textOf(path));
        for (const std::string_view header : split(includes, ' ')) {
            if (!project.tracks("include/" + std::string(header)))
                names.append(header).push_back(' ');
        }
        return names;
    });
    if (Place declared = headers.find(name, outside, isAtTopLevel); declared.line || !isAtTopLevel)
        return declared;
    // C++'s library is too large to read. Its names are mostly in lower case, so any such name may collide with one in
    // a file that has `using namespace std`.
    const std::string text = std::ranges::all_of(name, isLower) ? project.textOf(path) : "";
    const std::size_t opened = text.find("using namespace std");
    return opened == npos ? Place() : Place::ofLine(path, LineCounter(text).lineAt(opened));
}

} // namespace stet
