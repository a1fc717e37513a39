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

/// The name after a directive such as `#define`, if the line at this offset is one; otherwise npos.
std::size_t argumentOf(std::string_view directive, std::string_view text, std::size_t offset)
{
    const std::size_t name = skipForward(text, offset + 1, isBlank);
    return at(text, offset) == '#' && tokenAt(text, name) == directive
        ? skipForward(text, name + directive.size(), isBlank)
        : npos;
}

/// `} name;`, `typedef struct a name;` or `using name = a;`
std::string_view aliasIn(std::string_view line)
{
    if (line.starts_with("using "))
        return line.contains('=') ? tokenAt(line, 6) : "";
    return line.starts_with("} ") || line.starts_with("typedef ") ? tokenBefore(line, line.find(';')) : "";
}

std::string includesOf(std::string_view text)
{
    std::string headers;
    forEachLine(text, [&](Range line) {
        if (const std::size_t name = argumentOf("include", text, line.begin); at(text, name) == '<')
            headers.append(slice(text, name + 1, findOrEnd(text.substr(0, line.end), '>', name))).push_back(' ');
    });
    return headers;
}

/// The headers of this machine, each read once.
class SystemHeaders {
public:
    Place find(std::string_view name, std::string_view includes, bool isAtTopLevel)
    {
        const std::scoped_lock lock(m_mutex);
        const std::string key(name);
        for (const Header *header : reachedFrom(includes)) {
            if (const auto line = header->lines.find(key);
                line != header->lines.end() && (isAtTopLevel || header->macros.contains(key)))
                return Place::ofLine(header->path, line->second);
        }
        return {};
    }

private:
    struct Header {
        std::string path;
        std::string includes;
        /// By the name that each declares.
        std::unordered_map<std::string, int> lines;
        /// Those that replace their name wherever it stands.
        std::unordered_set<std::string> macros;
    };

    /// With those for each architecture.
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

    /// The nearest first.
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

    const Header &headerNamed(std::string_view name)
    {
        const auto [known, isNew] = m_headers.try_emplace(std::string(name));
        for (const std::string &folder :
             m_folders | std::views::take(isNew && !name.contains("..") ? m_folders.size() : 0)) {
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
            header.lines.emplace(name, ++number);
            if (macro != npos && at(line, macro + name.size()) != '(')
                header.macros.emplace(name);
        });
        return header;
    }

    std::mutex m_mutex;
    std::vector<std::string> m_folders = includeFolders();
    std::map<std::string, Header> m_headers;
    /// By a file's includes.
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
    // The names of C++'s library are too many to read, and are plain words in the main.
    const std::string text = std::ranges::all_of(name, isLower) ? project.textOf(path) : "";
    const std::size_t opened = text.find("using namespace std");
    return opened == npos ? Place() : Place::ofLine(path, LineCounter(text).lineAt(opened));
}

} // namespace stet
