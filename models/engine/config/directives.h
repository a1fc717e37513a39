#pragma once

#include "engine/config/rules.h"

namespace stet {

/// The directives in one file: inline comments that tell Stet, codespell or cspell to ignore some lines or words, or
/// that change cspell's settings for the file. They are found by their text alone, whatever the file's language.
class Directives {
public:
    /// The path is used only in messages.
    explicit Directives(std::string_view text, std::string_view path = {});

    /// Whether a directive in the text forbids a word. Such a word may be spelled right, so the scan would otherwise
    /// have no reason to open the file again.
    static bool forbidWords(std::string_view text);

    /// Returns the rules together with the directives that apply to the whole file. The result points into this object,
    /// and must not outlive it.
    FileRules addedTo(const FileRules &rules) const { return rules.with(m_rules, m_dictionaries); }
    bool forbids(std::string_view word) const { return forbidsAny() && m_rules.corrections.contains(lowered(word)); }
    bool forbidsAny() const { return !m_rules.corrections.empty(); }
    /// Whether a directive for a line or a range of lines exempts the word at this byte offset. `token` is the whole
    /// name around the word.
    bool ignores(std::size_t offset, std::string_view word, std::string_view token) const;

private:
    struct Exemption {
        Range range;
        /// The exempt words, in lower case. If there are none, every word in the range is exempt.
        std::set<std::string> words;
    };
    struct Comment;

    void readRange(const Comment &comment);
    void readCspellSetting(const Comment &comment, int line);
    void readCspellPattern(const Comment &comment, int line, std::vector<Pattern> &patterns);

    /// The exemptions of single lines, sorted by their start.
    std::vector<Exemption> m_lines;
    /// The ranges from a "disable" to the next "enable", in order. One that is never closed ends at npos.
    std::vector<Range> m_disabled;
    /// The words and patterns that cspell's directives give for the whole file.
    RuleSet m_rules;
    /// The names of the dictionaries that cspell's directives enable.
    std::set<std::string> m_dictionaries;
};

} // namespace stet
