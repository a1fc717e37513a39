#pragma once

#include "engine/links/use.h"
#include "engine/spelling/keyset.h"
#include "engine/syntax/parsedtext.h"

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
        /// If not, it is only asked where the name stands, and no file is parsed for it.
        bool isRenamed = true;

        auto operator<=>(const Change &) const = default;
    };
    using Changes = std::set<Change>;

    /// What is done with a file that has a new name without its old one.
    enum class FarFiles : std::uint8_t { Cited, Parsed };

    explicit UseFinder(const Changes &changes, FarFiles farFiles = FarFiles::Cited);
    Q_DISABLE_COPY_MOVE(UseFinder)
    ~UseFinder() = default;

    /// All uses of the old names. A new name is often a plain word, so only its uses in code are given.
    UsesByName usesIn(std::string_view path, std::string_view text) const;
    UsesByName usesIn(SourceOnDemand &source) const;
    bool findsAnyIn(std::string_view text) const { return !matchesIn(text).empty(); }

private:
    struct Name {
        std::string text;
        bool isOld = false;
        /// Its places outside code are wanted too.
        bool isSought = false;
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

    static void addDescribed(const ParsedText &source, std::span<const Match> matches, UsesByName &byName);
    static void addCited(const SourceText &source, std::span<const Match> matches, UsesByName &byName);

    FarFiles m_farFiles;
    /// Old and new, by a key that tokens seldom share with them.
    std::unordered_multimap<WordKey, Name> m_allNames;
    KeySet m_filter{1U << 20};
};

} // namespace stet
