#pragma once

#include "engine/config/glob.h"
#include "engine/config/locale.h"
#include "engine/config/pattern.h"

#include <functional>
#include <map>
#include <set>

namespace stet {

/// Takes a path from the root.
using PathTest = std::function<bool(std::string_view)>;

/// What one configuration file, or one section of it, says.
struct RuleSet {
    /// The file, relative to the root.
    std::string source;
    /// Bounds the rules; empty for the whole repository.
    std::string folder;
    /// Narrows them further, if it is set.
    PathTest appliesTo;
    /// Of the files that they apply to, those that are left out, if it is set.
    PathTest excludes;
    /// The name by which a comment in another file can ask for these rules.
    std::string dictionary;
    /// "file:line" of something here that may exempt text, and that Stet cannot apply.
    QString unapplied;
    bool checksFileNames = true;
    /// The last set that has one decides.
    std::optional<Locale> locale;
    /// Whether right words that are run together are right too. The last set that says decides.
    std::optional<bool> allowsCompounds;

    /// In lower case; they cover every letter case.
    std::set<std::string, std::less<>> words;
    std::set<std::string, std::less<>> exactWords;
    std::set<std::string, std::less<>> names;
    /// By lower-case word, or by several with single spaces between them. A banned word may have none.
    std::map<std::string, std::vector<std::string>, std::less<>> corrections;
    /// For the corrections that are only to be offered: why, or nothing.
    std::map<std::string, std::string, std::less<>> remarks;
    std::map<std::string, std::string, std::less<>> nameCorrections;
    /// Without trailing space.
    std::set<std::string, std::less<>> lines;
    std::vector<Pattern> textPatterns;
    /// Tried on each line alone.
    std::vector<Pattern> linePatterns;
    std::vector<Pattern> wordPatterns;
    std::vector<Pattern> namePatterns;
    /// If there are any, only what they match is checked.
    std::vector<Pattern> includePatterns;
};

/// What the rules say of one place in a text.
struct Coverage {
    static constexpr const char *warningId = "unapplied-rule";

    bool isExempt = false;
    /// "file:line" of a rule that might exempt it, and that Stet cannot apply.
    QString unapplied;
};

/// The rule sets that apply to one file.
class FileRules {
public:
    struct Correction {
        const std::vector<std::string> *words = nullptr;
        const std::string *name = nullptr;
        std::string_view source;
        /// Set if the correction is not to be made unseen.
        const std::string *remark = nullptr;
    };

    /// `dictionaries` apply only if the file asks for them.
    explicit FileRules(std::vector<const RuleSet *> sets = {}, std::vector<const RuleSet *> dictionaries = {})
        : m_sets(std::move(sets))
        , m_dictionaries(std::move(dictionaries))
    {
    }

    /// With the file's own rules, and the dictionaries that it names.
    FileRules with(const RuleSet &own, const std::set<std::string> &dictionaries) const;

    bool checksFileNames() const;
    Locale locale() const;
    bool allows(std::string_view word, std::string_view token) const;
    /// Whether the rules let words be run together, and this is made of listed ones and of those that pass the test.
    bool allowsAsCompound(std::string_view word, const std::function<bool(std::string_view)> &isKnown) const;
    /// Empty unless the configuration corrects the word, or the whole name around it.
    Correction correctionOf(std::string_view word, std::string_view token) const;

    /// Of each of these places, which begin at rising offsets.
    std::vector<Coverage> coverage(std::string_view text, std::vector<Range> places) const;

private:
    std::vector<const RuleSet *> m_sets;
    std::vector<const RuleSet *> m_dictionaries;
};

} // namespace stet
