#pragma once

#include "engine/links/finding.h"
#include "engine/spelling/usage.h"
#include "engine/syntax/parsedtext.h"

#include <QCoreApplication>

#include <unordered_set>

namespace stet {

/// Says why fixing a word of one file, outside its code, could break something.
class Risks {
public:
    Risks(const ParsedText &source, const Lexicon &lexicon);

    /// Notes a suspect that stands in the file's code.
    void noteUse(Range word, Region region);

    /// Empty if nothing speaks against the fix.
    Warning warningFor(const Finding &finding, Range word, const Usage &usage) const;

private:
    Warning warningInString(const Finding &finding, Range word) const;
    Warning warningInText(const Finding &finding, const WordInLine &place, Range word) const;

    /// In a heading of a document that gives all words of its headings a capital, which then is no sign of a name.
    bool isInTitleCase(Range word) const;
    /// Where a module compares or takes apart its own docstring, if the word stands in that; or npos.
    std::size_t readerOfDocstring(Range word) const;
    Warning whyLinkLabel(const WordInLine &place) const;
    /// For evidence: the line alone.
    Place lineOf(std::size_t offset) const;

    const ParsedText &m_source;
    const Lexicon &m_lexicon;
    std::size_t m_startOfTests;
    bool m_isFixture;
    /// Each with the offset of its first use.
    std::unordered_map<std::string_view, std::size_t> m_namesInCode;
    // Made when first needed.
    mutable std::optional<LineIndex> m_lines;
    mutable std::optional<bool> m_capitalisesTitles;
    mutable std::optional<std::unordered_map<std::string, std::size_t>> m_linkLabels;
};

} // namespace stet
