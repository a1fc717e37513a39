#include "filter.h"

#include <QCoreApplication>

namespace stet {

namespace {

/// Each distinct word and path is tested once, however many items share it.
class TextMatcher {
public:
    TextMatcher(const QString &term, const Items &items)
        : m_needle(term.toLower().toStdString())
        , m_inPath(items.paths.size())
        , m_inWord(items.words.size())
    {
        GlobList glob;
        m_isGlob = (term.contains('/') || term.contains('*'))
            && glob.addGitignore(term.endsWith('/') && term.count('/') == 1 ? '/' + term : term);
        for (std::size_t i = 0; i < items.paths.size(); ++i)
            m_inPath[i] = m_isGlob ? glob.matches(items.paths[i]) || items.paths[i].starts_with(term.toStdString())
                                   : holdsNeedle(items.paths[i]);
        for (std::size_t i = 0; i < items.words.size(); ++i)
            m_inWord[i] = !m_isGlob && holdsNeedle(items.words[i]);
    }

    bool matches(const Item &item) const
    {
        const Finding &finding = *item.finding;
        return m_inPath[std::size_t(item.path)] || m_inWord[std::size_t(item.word)]
            || (!m_isGlob
                && (holdsNeedle(finding.token)
                    || (!finding.suggestions.empty() && holdsNeedle(finding.suggestions[0]))));
    }

private:
    bool holdsNeedle(std::string_view text) const { return !std::ranges::search(text, m_needle, {}, toLower).empty(); }

    std::string m_needle;
    bool m_isGlob = false;
    std::vector<bool> m_inPath;
    std::vector<bool> m_inWord;
};

} // namespace

std::vector<int> applyFilter(const Filter &filter, const Review &review, FilterCounts &counts)
{
    std::vector<TextMatcher> terms;
    for (const QString &term : filter.text.split(' ', Qt::SkipEmptyParts))
        terms.emplace_back(term, review.items());
    counts = {};
    std::vector<int> shown;
    for (int index = 0; index < int(review.items().all.size()); ++index) {
        const Item &item = review.item(index);
        if (item.isHidden || (filter.state && review.state(index) != *filter.state)
            || filter.warnings == (item.isWarned ? Filter::Warnings::Without : Filter::Warnings::Only)
            || !std::ranges::all_of(terms, [&](const TextMatcher &term) { return term.matches(item); }))
            continue;
        const bool inTier = filter.tiers[std::size_t(item.confidence)];
        const bool inContext = filter.contexts[std::size_t(item.context)];
        counts.inTier[std::size_t(item.confidence)] += int(inContext);
        counts.inContext[std::size_t(item.context)] += int(inTier);
        if (inTier && inContext)
            shown.push_back(index);
    }
    return shown;
}

QString labelOf(Confidence confidence)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Filter", "Sure"), QT_TRANSLATE_NOOP("Filter", "Likely"),
                                QT_TRANSLATE_NOOP("Filter", "Possible")};
    return QCoreApplication::translate("Filter", labels.at(std::size_t(confidence)));
}

QString labelOf(Context context)
{
    constexpr std::array labels{QT_TRANSLATE_NOOP("Filter", "Comments"), QT_TRANSLATE_NOOP("Filter", "Docs"),
                                QT_TRANSLATE_NOOP("Filter", "Strings"), QT_TRANSLATE_NOOP("Filter", "Names"),
                                QT_TRANSLATE_NOOP("Filter", "File names")};
    return QCoreApplication::translate("Filter", labels.at(std::size_t(context)));
}

} // namespace stet
