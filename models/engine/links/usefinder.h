#pragma once

#include "engine/links/use.h"
#include "engine/spelling/keyset.h"

#include <map>
#include <set>
#include <unordered_map>

namespace stet {

/// By name, each list in the order of paths and offsets.
using UsesByName = std::map<std::string, std::vector<Use>, std::less<>>;

inline const std::vector<Use> &usesOf(const UsesByName &uses, std::string_view name)
{
    static const std::vector<Use> none;
    const auto found = uses.find(name);
    return found == uses.end() ? none : found->second;
}

/// Finds the whole-token uses of some names, and what each does there.
class UseFinder {
public:
    struct Change {
        std::string oldName;
        /// Empty if its uses are not wanted.
        std::string newName;
        /// Then any use of the new name in C could collide.
        bool mayBeMacro = true;

        auto operator<=>(const Change &) const = default;
    };
    using Changes = std::set<Change>;

    explicit UseFinder(const Changes &changes);
    Q_DISABLE_COPY_MOVE(UseFinder)
    ~UseFinder() = default;

    /// All uses of the old names. A new name is often a plain word, so only its uses in code are given; and
    /// in a file without its old name, only those that could collide from there.
    UsesByName usesIn(std::string_view path, std::string_view text) const;
    UsesByName usesIn(std::string_view path, std::string_view text, const SourceOnDemand &lexed) const;
    bool findsAnyIn(std::string_view text) const { return !matchesIn(text).empty(); }

private:
    struct Name {
        std::string text;
        bool isOld = false;
        bool mayBeMacro = false;
        /// What an old name is to become.
        std::vector<const Name *> newNames;
    };

    struct Match {
        Range token;
        const Name *name = nullptr;
    };

    const Name *find(std::string_view text, Range token) const;
    Name &add(const std::string &name);
    std::vector<Match> matchesIn(std::string_view text) const;

    /// Old and new, by a key that tokens seldom share with them.
    std::unordered_multimap<WordKey, Name> m_allNames;
    KeySet m_filter{1U << 20};
};

/// The tokens that a C file joins to others with `##`.
std::set<std::string> pastedFragments(std::string_view text);

} // namespace stet
