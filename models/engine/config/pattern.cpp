#include "engine/config/pattern.h"

#include "engine/error.h"

#include <QDeadlineTimer>

namespace stet {

namespace {

/// PCRE counts steps anew for each starting point. So a match is anchored and moves its own start,
/// this far at most; then the limit bounds each call, and the clock can be read between calls.
constexpr qsizetype window = 1024;

} // namespace

Pattern::Pattern(QString expression, QString origin, QRegularExpression::PatternOptions options)
    : m_origin(std::move(origin))
{
    // Rust's R flag lets lines end in CRLF, as every pattern's may here. Its u flag has no match either.
    static const QRegularExpression rustFlag(R"((?<!\\)(\(\?[imsxU-]*)[Ru](?=[a-zA-Z-]*[:)]))");
    expression.replace(rustFlag, "\\1").replace(rustFlag, "\\1");
    if (const QRegularExpression alone(expression, options); !alone.isValid())
        throw Error(tr("%1: the pattern is malformed: %2.").arg(m_origin, alone.errorString()));
    // The line break ends a comment in a pattern that allows them, and is skipped in any other.
    m_expression = QRegularExpression(QString("(*LIMIT_MATCH=5000000)(*ANYCRLF)(?s:.{0,%1}?)\\K(?:").arg(window - 1)
                                          + expression + "(?x)\n)",
                                      options);
}

std::vector<Range> Pattern::matchesIn(const QString &text) const
{
    const QDeadlineTimer deadline(std::chrono::milliseconds(2000 + text.size() / 2000));
    std::vector<Range> ranges;
    for (qsizetype from = 0; from < text.size();) {
        from -= int(from > 0 && text[from].isLowSurrogate());
        const QRegularExpressionMatch match = m_expression.match(
            text, from, QRegularExpression::NormalMatch,
            QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.isValid() || deadline.hasExpired())
            throw Error(tr("%1: the pattern backtracks too much to finish. Simplify it.").arg(m_origin));
        if (match.capturedLength() > 0)
            ranges.push_back({std::size_t(match.capturedStart()), std::size_t(match.capturedEnd())});
        const qsizetype oneCharacter = text[from].isHighSurrogate() ? 2 : 1;
        from = match.hasMatch() ? std::max(match.capturedEnd(), from + oneCharacter) : from + window;
    }
    return ranges;
}

} // namespace stet
