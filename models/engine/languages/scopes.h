#pragma once

#include "engine/languages/nameuse.h"
#include "engine/languages/sourcetext.h"
#include "engine/text/lines.h"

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

/// Where the first of these tokens stands within a range of the code; empty if none does.
Range findTokenAmong(std::string_view code, Range within, std::string_view tokens);
// Each is empty unless a token stands there.
std::string_view tokenAt(std::string_view code, std::size_t offset);
std::string_view tokenBefore(std::string_view code, std::size_t offset);
Range rangeOfTokenBefore(std::string_view code, std::size_t offset);
/// Notes each `@Name` in a range of the code as a reflector, unless its last part is among the harmless.
void noteAnnotations(std::string_view code, Range within, std::string_view harmless, NameUse &use);

/// The end of the line, and of those that a backslash joins to it.
std::size_t endOfSplicedLine(std::string_view text, std::size_t from);

/// A plain reference belongs to a local that its function declares, even further down.
void hoistLocals(std::string_view text, std::span<NameUse *> uses);

// Ways to fill NameRules::readScopes.

template<typename Scopes>
void readScopesWith(const SourceText &source, std::span<NameUse *> uses)
{
    Scopes(source).read(uses);
}

template<typename Scopes>
void readHoistedScopesWith(const SourceText &source, std::span<NameUse *> uses)
{
    Scopes(source).read(uses);
    hoistLocals(source.text, uses);
}

template<Role role>
void giveEachTheRole(const SourceText &, std::span<NameUse *> uses)
{
    for (NameUse *use : uses)
        use->role = role;
}

} // namespace stet
