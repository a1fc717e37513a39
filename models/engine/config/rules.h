#pragma once

#include "engine/config/glob.h"
#include "engine/config/locale.h"
#include "engine/config/pattern.h"

#include <functional>
#include <map>
#include <set>

namespace stet {

/// A predicate on a path from the repository's root.
using PathTest = std::function<bool(std::string_view)>;

/// What one configuration file, or one section of it, says. The readers translate the settings of every tool into this
/// one form. In it, a word is the unit that is checked, and a name or token is the whole identifier around it:
/// `getUserName` is a name with three words.
struct RuleSet {
    /// The configuration file, as a path from the root.
    std::string source;
    /// The rules apply only in this folder and below it. Empty for the whole repository.
    std::string folder;
    /// If it is set, the rules apply only to the files that pass it.
    PathTest appliesTo;
    /// If it is set, the files that the rules apply to and that pass it are not checked.
    PathTest excludes;
    /// For a cspell dictionary, the name by which a file's inline comment can enable it.
    std::string dictionary;
    /// The "file:line" of a setting that may exempt text but that Stet cannot apply. Empty if there is none.
    QString unapplied;
    bool checksFileNames = true;
    /// Of the sets that apply to a file, the last one that has a locale decides.
    std::optional<Locale> locale;
    /// Whether correct words may be run together, as in `filename`. The last set that has a value decides.
    std::optional<bool> allowsCompounds;

    /// Allowed words, which are stored in lower case and match in any letter case.
    std::set<std::string, std::less<>> words;
    /// Allowed words that match only in the letter case given.
    std::set<std::string, std::less<>> exactWords;
    /// Allowed names, which match only as a whole and in the letter case given.
    std::set<std::string, std::less<>> names;
    /// The replacements for each forbidden word, which may be none. A key is in lower case, and may be several words
    /// with single spaces between them.
    std::map<std::string, std::vector<std::string>, std::less<>> corrections;
    /// Has the keys of those corrections that are only offered and never made unread, each with a reason that may be
    /// empty.
    std::map<std::string, std::string, std::less<>> remarks;
    /// The replacement for each forbidden name.
    std::map<std::string, std::string, std::less<>> nameCorrections;
    /// Whole lines that are not checked, without their trailing whitespace.
    std::set<std::string, std::less<>> lines;

    /// What these match in a file's whole text is not checked.
    std::vector<Pattern> textPatterns;
    /// The same, but they are tried on each line by itself.
    std::vector<Pattern> linePatterns;
    /// A word is allowed if one of these matches it, or if one of `namePatterns` matches the name around it.
    std::vector<Pattern> wordPatterns;
    std::vector<Pattern> namePatterns;
    /// If there are any, only the text that they match is checked.
    std::vector<Pattern> includePatterns;
};

/// Whether the rules exempt one place in a text from checking.
struct Coverage {
    /// The id of the warning that a finding gets if `unapplied` is set.
    static constexpr const char *warningId = "unapplied-rule";

    bool isExempt = false;
    /// The "file:line" of a rule that might exempt the place but that Stet cannot apply. Empty if there is none.
    QString unapplied;
};

/// The rule sets that apply to one file, which a scan asks about each suspect word. It points into the Config that made
/// it. Below, `token` is the whole name around `word`.
class FileRules {
public:
    /// A correction that the configuration asks for. `words` has the replacements for the word, or `name` the
    /// replacement for the whole name; both are null if there is no correction.
    struct Correction {
        const std::vector<std::string> *words = nullptr;
        const std::string *name = nullptr;
        std::string_view source;
        /// Not null if the correction is only offered, and must not be made unread.
        const std::string *remark = nullptr;
    };

    /// `dictionaries` are sets that apply only once `with` enables them.
    explicit FileRules(std::vector<const RuleSet *> sets = {}, std::vector<const RuleSet *> dictionaries = {})
        : m_sets(std::move(sets))
        , m_dictionaries(std::move(dictionaries))
    {
    }

    /// Returns these rules together with those of the file's inline comments, and with the dictionaries that the
    /// comments name.
    FileRules with(const RuleSet &own, const std::set<std::string> &dictionaries) const;

    bool checksFileNames() const;
    Locale locale() const;
    bool allows(std::string_view word, std::string_view token) const;
    /// Whether the rules allow compounds, and this word is made of parts that are allowed words or pass `isKnown`.
    bool allowsAsCompound(std::string_view word, const std::function<bool(std::string_view)> &isKnown) const;
    /// Returns the correction from the last set that has one for the name or for the word.
    Correction correctionOf(std::string_view word, std::string_view token) const;

    /// Returns one entry for each of the places, which must be sorted by their start.
    std::vector<Coverage> coverage(std::string_view text, std::vector<Range> places) const;

private:
    std::vector<const RuleSet *> m_sets;
    std::vector<const RuleSet *> m_dictionaries;
};

} // namespace stet
