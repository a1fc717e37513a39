#include "models/review/filter.h"

#include <QCoreApplication>

namespace stet {

namespace {

/// Matches items against one search term. Each distinct word and path is tested once, however many items share it.
class TextMatcher {
public:
    TextMatcher(const QString &term, const Items &items)
        : m_term(term.toStdString())
        , m_needle(term.toLower().toStdString())
        , m_inPath(items.paths.size())
        , m_inWord(items.words.size())
    {

        if (term.contains('/') || term.contains('*')) {
            // A term such as "src/" means a folder of that name at any depth.
            const bool isAnyFolder = term.endsWith('/') && !term.startsWith('/') && !term.startsWith("./");
            m_isGlob = m_glob.addGitignore(isAnyFolder ? "**/" + term : term);
        }
        for (std::size_t i = 0; i < items.paths.size(); ++i)
            m_inPath[i] = matchesPath(items.paths[i]);
        for (std::size_t i = 0; i < items.words.size(); ++i)
            m_inWord[i] = !m_isGlob && holdsNeedle(items.words[i]);
    }

    bool matches(const Item &item) const
    {
        const Finding &finding = *item.finding;
        const auto isInPath = [this](const Use &end) { return matchesPath(end.place.path()); };
        if (m_inPath[std::size_t(item.path)] || m_inWord[std::size_t(item.word)])
            return true;
        if (item.linksTexts() && std::ranges::any_of(item.link->uses, isInPath))
            return true;
        if (m_isGlob)
            return false;
        return holdsNeedle(finding.token) || (!finding.suggestions.empty() && holdsNeedle(finding.suggestions[0]));
    }

private:
    bool holdsNeedle(std::string_view text) const { return !std::ranges::search(text, m_needle, {}, toLower).empty(); }

    bool matchesPath(std::string_view path) const
    {
        return m_isGlob ? m_glob.matches(path) || path.starts_with(m_term) : holdsNeedle(path);
    }

    std::string m_term;
    std::string m_needle;
    GlobList m_glob;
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
        if (!review.isInReview(index) || (filter.state && review.state(index) != *filter.state))
            continue;
        if (filter.warnings == (item.isWarned ? Filter::Warnings::Without : Filter::Warnings::Only))
            continue;
        if (!std::ranges::all_of(terms, [&](const TextMatcher &term) { return term.matches(item); }))
            continue;
        const bool inTier = filter.tiers[std::size_t(item.confidence)];
        const bool inContext = filter.contexts[std::size_t(item.context)];
        const bool isOfMistake = filter.mistakes[std::size_t(item.mistake)];
        // Each count ignores its own group of switches, so that it also shows what a switch that is off would add.
        if (inContext && isOfMistake)
            ++counts.inTier[std::size_t(item.confidence)];
        if (inTier && isOfMistake)
            ++counts.inContext[std::size_t(item.context)];
        if (inTier && inContext)
            ++counts.ofMistake[std::size_t(item.mistake)];
        if (inTier && inContext && isOfMistake)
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

QString labelOf(Mistake kind)
{
    constexpr std::array labels{
        QT_TRANSLATE_NOOP("Filter", "Misspellings"), QT_TRANSLATE_NOOP("Filter", "Slips in sentences"),
        QT_TRANSLATE_NOOP("Filter", "Stale names"), QT_TRANSLATE_NOOP("Filter", "Regional spellings"),
        QT_TRANSLATE_NOOP("Filter", "Your own corrections")};
    return QCoreApplication::translate("Filter", labels.at(std::size_t(kind)));
}

} // namespace stet
