#pragma once

#include "engine/config/rules.h"

namespace stet {

/// The inline comments of Stet, codespell and cspell in one file.
class Directives {
public:
    /// The path is for messages.
    explicit Directives(std::string_view text, std::string_view path = {});

    /// Whether a comment in the text forbids a word, which no count of the repository would then suspect.
    static bool forbidWords(std::string_view text);

    /// The rules, with what the comments say of the whole file. They last as long as this does.
    FileRules addedTo(const FileRules &rules) const { return rules.with(m_rules, m_dictionaries); }
    bool forbids(std::string_view word) const { return forbidsAny() && m_rules.corrections.contains(lowered(word)); }
    bool forbidsAny() const { return !m_rules.corrections.empty(); }
    /// By a comment on some lines only.
    bool ignores(std::size_t offset, std::string_view word, std::string_view token) const;

private:
    struct Exemption {
        Range range;
        /// In lower case. Without any, every word is exempt.
        std::set<std::string> words;
    };
    struct Comment;

    void readRange(const Comment &comment);
    void readCspellSetting(const Comment &comment, int line);

    /// By their start.
    std::vector<Exemption> m_lines;
    std::vector<Range> m_disabled;
    RuleSet m_rules;
    std::set<std::string> m_dictionaries;
};

} // namespace stet
