#pragma once

#include "engine/config/glob.h"
#include "engine/config/pattern.h"

#include <map>
#include <set>

namespace stet {

/// What one configuration file, or one section of it, says.
struct RuleSet {
    /// The file, relative to the root. Its folder bounds the rules.
    std::string source;
    /// Only for files that match, if there are any patterns.
    GlobList onlyFor;
    GlobList excluded;
    bool checksContent = true;
    bool checksFileNames = true;

    /// In lower case; they cover every letter case.
    std::set<std::string, std::less<>> words;
    std::set<std::string, std::less<>> exactWords;
    std::set<std::string, std::less<>> names;
    /// By lower-case word. A banned word may have none.
    std::map<std::string, std::vector<std::string>, std::less<>> corrections;
    std::map<std::string, std::string, std::less<>> nameCorrections;
    /// Without trailing space.
    std::set<std::string, std::less<>> lines;
    std::vector<Pattern> textPatterns;
    /// Tried on each line alone.
    std::vector<Pattern> linePatterns;
    std::vector<Pattern> wordPatterns;
    std::vector<Pattern> namePatterns;
};

/// The rule sets that apply to one file.
class FileRules {
public:
    struct Correction {
        const std::vector<std::string> *words = nullptr;
        const std::string *name = nullptr;
        std::string_view source;
    };

    explicit FileRules(std::vector<const RuleSet *> sets = {}) : m_sets(std::move(sets)) {}

    bool checksFileNames() const;
    bool allows(std::string_view word, std::string_view token) const;
    /// Empty unless the configuration corrects the word, or the whole name around it.
    Correction correctionOf(std::string_view word, std::string_view token) const;

    /// Which of these rising offsets a pattern or an excluded line covers.
    std::vector<bool> ignored(std::string_view text, const std::vector<std::size_t> &offsets) const;

private:
    std::vector<const RuleSet *> m_sets;
};

} // namespace stet
