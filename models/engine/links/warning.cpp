#include "engine/links/warning.h"

#include <QCoreApplication>

namespace stet {

QString Warning::text() const
{
    if (!kind)
        return {};
    QStringList values;
    for (const std::string &name : names)
        values << printable(name);
    if (evidence.line)
        values << evidence.label();
    // In one pass, so that a value is never taken for a placeholder.
    const QString sentence = QCoreApplication::translate("Warning", kind->sentence);
    QString result;
    for (qsizetype i = 0; i < sentence.size(); ++i) {
        const int number = sentence[i] == u'%' && i + 1 < sentence.size() ? sentence[i + 1].digitValue() : -1;
        result += number > 0 ? values.value(number - 1) : QString(sentence[i]);
        i += qsizetype(number > 0);
    }
    // A warning that belongs to one end of a link is shown at all of them.
    const bool citesEvidence = sentence.contains(u'%' + QString::number(values.size()));
    return evidence.line && !citesEvidence ? QString("%1 (%2)").arg(result, evidence.label()) : result;
}

} // namespace stet
