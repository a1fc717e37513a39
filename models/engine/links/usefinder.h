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

/// Finds the whole-token uses of a set of old and new names in a file, and what each does there. The scan runs it, and
/// so do the review and the commit, to check a rename against the current files.
class UseFinder {
public:
    struct Change {
        std::string oldName;
        /// It is empty if the uses of the new name are not wanted.
        std::string newName;
        /// If this is false, the caller only asks where the name stands, and no file is parsed for it.
        bool isRenamed = true;

        auto operator<=>(const Change &) const = default;
    };
    using Changes = std::set<Change>;

    /// A far file has a new name but not the old one. It is either parsed, or only lexed, which gives uses that are
    /// marked as Use::isOnlyCited.
    enum class FarFiles : std::uint8_t { Cited, Parsed };

    explicit UseFinder(const Changes &changes, FarFiles farFiles = FarFiles::Cited);
    Q_DISABLE_COPY_MOVE(UseFinder)
    ~UseFinder() = default;

    /// Returns the uses of the old names. A new name is often a plain word, so only its uses in code are returned.
    UsesByName usesIn(std::string_view path, std::string_view text) const;
    UsesByName usesIn(SourceOnDemand &source) const;
    bool findsAnyIn(std::string_view text) const { return !matchesIn(text).empty(); }

private:
    struct Name {
        std::string text;
        /// It is to be renamed.
        bool isOld = false;
        /// It is the `oldName` of a change, renamed or not, so its places outside code are wanted too.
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

    static void takeCompilerDefinitions(const SourceOnDemand &source, std::vector<Match> &matches, UsesByName &byName);
    static void addParsed(const ParsedText &source, std::span<const Match> matches, UsesByName &byName);
    static void addCited(const SourceText &source, std::span<const Match> matches, UsesByName &byName);

    FarFiles m_farFiles;
    /// The old and the new names, by their roughKeyAt. `m_filter` has the same keys, and rejects most tokens faster.
    std::unordered_multimap<WordKey, Name> m_allNames;
    KeySet m_filter{1U << 20};
};

} // namespace stet
