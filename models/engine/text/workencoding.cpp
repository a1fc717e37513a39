#include "engine/text/workencoding.h"

#include "engine/base/error.h"
#include "engine/text/ascii.h"

#include <QCoreApplication>
#include <QStringDecoder>
#include <QStringEncoder>

namespace stet {

DecodedFile::DecodedFile(std::string bytes, const std::string &encoding) : text(std::move(bytes))
{
    if (encoding.empty() || QStringConverter::encodingForData(text))
        return;
    QStringDecoder decoder(encoding.c_str(), QStringConverter::Flag::Stateless);
    QStringEncoder encoder(encoding.c_str());
    if (!decoder.isValid())
        return;
    std::string utf8 = QString(decoder(text)).toStdString();
    // An edit must not change the rest of the file, so the way to UTF-8 and back has to keep every byte.
    if (QByteArray(encoder(toQString(utf8))).toStdString() == text) {
        text = std::move(utf8);
        m_encoding = encoding;
    }
}

std::string DecodedFile::encoded(std::string other) const
{
    if (m_encoding.empty())
        return other;
    const QByteArray bytes = QStringEncoder(m_encoding.c_str())(toQString(other));
    if (QString(QStringDecoder(m_encoding.c_str())(bytes)) != toQString(other))
        throw Error(QCoreApplication::translate("Document", "A fix holds a character that %1 cannot encode.")
                        .arg(toQString(m_encoding)));
    return bytes.toStdString();
}

} // namespace stet
