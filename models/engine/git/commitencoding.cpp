#include "engine/git/commitencoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace stet {

QString fromCommitEncoding(std::string_view bytes, const QString &encoding)
{
    QStringDecoder decoder(encoding.isEmpty() ? "UTF-8" : encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder.isValid() ? QString(decoder(QByteArrayView(bytes))) : QString();
    return !decoder.isValid() || decoder.hasError() ? QString::fromLatin1(QByteArrayView(bytes)) : text;
}

std::optional<std::string> inCommitEncoding(const QString &text, const QString &encoding)
{
    QStringEncoder encoder(encoding.isEmpty() ? "UTF-8" : encoding);
    const std::string bytes = (encoder.isValid() ? QByteArray(encoder(text)) : text.toLatin1()).toStdString();
    return fromCommitEncoding(bytes, encoding) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace stet
