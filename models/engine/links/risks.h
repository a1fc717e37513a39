#pragma once

#include "engine/links/finding.h"
#include "engine/spelling/usage.h"
#include "engine/syntax/parsedtext.h"

#include <QCoreApplication>

#include <unordered_set>

namespace stet {

/// Says why fixing a word in a comment, a string or prose could break something, judging by that file alone. It is the
/// second of the three checks in safety.h. The scan makes one for each file that has findings.
class Risks {
public:
    Risks(const ParsedText &source, const Lexicon &lexicon);

    /// Records a suspected typo if it stands in code, so that a comment or string that mentions that name is warned.
    void noteUse(Range word, Region region);

    /// Returns the first reason against the fix, or an empty Warning.
    Warning warningFor(const Finding &finding, Range word, const Usage &usage) const;

private:
    Warning whyReadByProgram(const Finding &finding, const WordInLine &place, Range word) const;
    Warning warningInString(const Finding &finding, Range word) const;
    Warning whyName(const Finding &finding, const WordInLine &place, Range word, const Usage &usage) const;
    Warning warningInText(const Finding &finding, const WordInLine &place, Range word) const;

    /// Whether the word is in a heading of a document that uses title case, where a capital is no sign of a name.
    bool isInTitleCase(Range word) const;
    /// If the word is in a module's docstring, the offset at which the module compares or parses that; otherwise npos.
    std::size_t readerOfDocstring(Range word) const;
    Warning whyLinkLabel(const WordInLine &place) const;
    /// A place with only the path and the line number, which is enough for a warning's evidence.
    Place lineOf(std::size_t offset) const;

    const ParsedText &m_source;
    const Lexicon &m_lexicon;
    std::size_t m_startOfTests;
    bool m_isFixture;
    /// The names that noteUse has recorded, each with the offset of its first use.
    std::unordered_map<std::string_view, std::size_t> m_namesInCode;
    // These are computed when they are first needed.
    mutable std::optional<LineIndex> m_lines;
    mutable std::optional<bool> m_capitalisesTitles;
    mutable std::optional<std::unordered_map<std::string, std::size_t>> m_linkLabels;
};

} // namespace stet
