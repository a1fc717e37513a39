#include "engine/links/warning.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stet {

namespace {

/// Replaces `%1` to `%9` in the sentence with the warning's names and then its evidence.
QString filledIn(const Warning &warning, const QString &sentence, const std::function<QString(const QString &)> &quote)
{
    const Place &evidence = warning.evidence;
    QStringList values;
    for (const std::string &name : warning.names)
        values << quote(printable(name));
    if (evidence.line)
        values << quote(evidence.label());
    // This is done in one pass, so that a `%1` inside a value is never taken for a placeholder.
    QString result;
    for (qsizetype i = 0; i < sentence.size(); ++i) {
        const int number = sentence[i] == u'%' && i + 1 < sentence.size() ? sentence[i + 1].digitValue() : -1;
        if (number > 0) {
            result += values.value(number - 1);
            ++i;
        } else {
            result += sentence[i];
        }
    }
    // The warning of one end of a link is shown at all of them, so it has to name its place even if the sentence does
    // not.
    const bool citesEvidence = sentence.contains(u'%' + QString::number(values.size()));
    return evidence.line && !citesEvidence ? QString("%1 (%2)").arg(result, values.last()) : result;
}

} // namespace

QString Warning::text() const
{
    return kind ? filledIn(*this, QCoreApplication::translate("Warning", kind->sentence), std::identity()) : QString();
}

QString Warning::generalText() const
{
    static const QRegularExpression placeholder("%[1-9]");
    return kind ? QCoreApplication::translate("Warning", kind->sentence).replace(placeholder, "…") : QString();
}

QString Warning::englishText(const std::function<QString(const QString &)> &quote) const
{
    return kind ? filledIn(*this, kind->sentence, quote) : QString();
}

} // namespace stet
