#pragma once

#include "engine/languages/sourcetext.h"

#include <cstring>

// Searches a file's code for the names that its comments mention.
namespace stet {

/// Calls `test` for each token in `within` that contains `part`, which has to be a piece of an identifier. Stops and
/// returns true at the first token that passes the test and is not in a comment.
bool anyTokenInCode(const SourceText &source, Range within, std::string_view part, const auto &test)
{
    const char *text = source.text.data();
    for (std::size_t from = within.begin; from < within.end;) {
        // memmem is many times as quick as `find` where the first letter is a common one.
        const auto *found = static_cast<const char *>(memmem(text + from, within.end - from, part.data(), part.size()));
        if (!found)
            break;
        const auto begin = std::size_t(found - text);
        const Range token = tokenAround(source.text, {begin, begin});
        if (test(token.in(source.text)) && source.regions.at(begin) != Region::Comment)
            return true;
        from = token.end;
    }
    return false;
}

/// Whether this identifier stands in `within`, outside comments.
inline bool hasTokenInCode(const SourceText &source, Range within, std::string_view name)
{
    return anyTokenInCode(source, within, name, [name](std::string_view token) { return token == name; });
}

/// The same for the whole file.
inline bool hasTokenInCode(const SourceText &source, std::string_view name)
{
    return hasTokenInCode(source, {0, source.text.size()}, name);
}

} // namespace stet
