#pragma once

#include "engine/rename/use.h"
#include "engine/scan/sourcetext.h"

#include <span>

// A textual reading of scopes and declarations. Where it cannot tell, it says "reference", which
// leads to a warning, never to a rename that is wrongly called self-contained.
namespace stet {

/// How far the reading of one name looks to either side, which keeps a huge statement cheap.
constexpr std::size_t scopeReach = 1500;

/// A file's code, with comments as spaces and the inside of strings as quotes.
std::string codeOnly(const SourceText &source);

/// A name in code, with what stands beside it.
struct NameInCode {
    NameInCode(std::string_view wholeCode, std::size_t offset);

    bool isAfter(std::string_view marks) const { return code.substr(0, previousEnd).ends_with(marks); }
    bool isBefore(std::string_view marks) const { return code.substr(nextBegin).starts_with(marks); }
    bool isAssigned() const { return isBefore("=") && !isBefore("==") && !isBefore("=>"); }
    bool isMember() const { return (isAfter(".") && !isAfter("..")) || isAfter("->") || isAfter("::"); }
    /// The part of its line before it, without the indentation.
    std::string_view lineBefore() const;
    /// The code after it, up to the first of these marks.
    std::string_view upTo(std::string_view marks) const;

    std::string_view code;
    Range range;
    std::string_view name;
    std::size_t previousEnd;
    std::size_t nextBegin;
    char previous;
    char next;
    /// Empty unless a token stands there.
    std::string_view previousToken;
    std::string_view nextToken;
};

bool hasTokenAmong(std::string_view code, std::string_view tokens);

/// Empty unless a token stands there.
std::string_view tokenBefore(std::string_view code, std::size_t offset);

/// Each sets the role, function and owner of the uses, which are in code and in rising order.
void readBraceScopes(const SourceText &source, std::span<Use *> uses);
void readPythonScopes(const SourceText &source, std::span<Use *> uses);
void readScriptScopes(const SourceText &source, std::span<Use *> uses);

} // namespace stet
