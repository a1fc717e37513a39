#pragma once

#include "engine/scan/finding.h"
#include "engine/scan/usage.h"

#include <QCoreApplication>

#include <unordered_set>

namespace stet {

/// Says why fixing a word of one file, outside its code, could break something.
class Risks {
    Q_DECLARE_TR_FUNCTIONS(Risks)

public:
    explicit Risks(const SourceText &source);

    /// Notes a suspect that stands in the file's code or links.
    void noteUse(Range word, Region region);

    /// Empty if nothing speaks against the fix.
    QString warningFor(const Finding &finding, Range word, const Usage &usage) const;

private:
    QString warningInString(const Finding &finding, Range word) const;
    QString warningInText(const Finding &finding, const WordInLine &place, Range word) const;

    const SourceText &m_source;
    bool m_isTest;
    bool m_isFixture;
    std::unordered_set<std::string_view> m_namesInCode;
    std::unordered_set<WordKey> m_wordsInLinks;
};

/// A string without spaces, which a program is likelier to read than a person.
bool looksLikeKey(const SourceText &source, std::size_t offset);

} // namespace stet
