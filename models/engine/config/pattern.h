#pragma once

#include "engine/text/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stet {

/// A regular expression from a repository's configuration, which cannot hang a scan.
class Pattern {
    Q_DECLARE_TR_FUNCTIONS(Pattern)

public:
    /// `origin` is "file:line", for messages. Throws Error if the expression is malformed.
    Pattern(QString expression, QString origin, QRegularExpression::PatternOptions options = {});

    /// All matches, in UTF-16 offsets. Throws Error if the pattern runs away.
    std::vector<Range> matchesIn(const QString &text) const;

private:
    QRegularExpression m_expression;
    QString m_origin;
};

} // namespace stet
