#include "engine/text/document.h"

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/base/system.h"
#include "engine/text/ascii.h"

#include <QCoreApplication>
#include <QStringDecoder>
#include <QStringEncoder>

namespace stet {

Document::Document(std::string bytes)
    : m_bytes(std::move(bytes))
    , m_markedEncoding(QStringConverter::encodingForData(m_bytes))
{
    if (isUtf16()) {
        const QString text = QStringDecoder(*m_markedEncoding)(m_bytes);
        // The offsets in the text must not shift. Going through UTF-32 turns a lone surrogate into a character of one
        // UTF-16 unit, and the space in front keeps Qt from dropping a second byte order mark.
        m_decoded = QString::fromStdU32String(U' ' + text.toStdU32String()).sliced(1).toStdString();
    }
    const std::string_view saved = text();
    const std::size_t firstReturn = saved.substr(0, saved.find('\n')).find('\r');
    if (firstReturn == npos || saved.substr(firstReturn).starts_with("\r\n"))
        return;
    m_decoded = std::string(saved);
    for (std::size_t i = firstReturn; i < m_decoded.size(); ++i) {
        if (m_decoded[i] == '\r' && (i + 1 == m_decoded.size() || m_decoded[i + 1] != '\n'))
            m_decoded[i] = '\n';
    }
}

bool Document::isUtf16() const
{
    return m_markedEncoding == QStringConverter::Utf16LE || m_markedEncoding == QStringConverter::Utf16BE;
}

std::string_view Document::text() const
{
    if (isUtf16() || !m_decoded.empty())
        return m_decoded;
    constexpr std::size_t utf8MarkSize = 3;
    return std::string_view(m_bytes).substr(m_markedEncoding == QStringConverter::Utf8 ? utf8MarkSize : 0);
}

bool Document::isBinary() const
{
    // Git makes the same test.
    constexpr std::size_t bytesTested = 8000;
    return text().substr(0, bytesTested).contains('\0');
}

std::string Document::encoded(std::string_view text) const
{
    if (!m_markedEncoding || !isUtf16())
        return std::string(text);
    const QString decoded
        = QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom)(QByteArrayView(text));
    return QByteArray(QStringEncoder(*m_markedEncoding)(decoded)).toStdString();
}

std::string Document::spliced(const std::vector<Edit> &edits) const
{
    const std::string_view content = text();
    const std::size_t byteOrderMarkSize = isUtf16() ? 2 : m_bytes.size() - content.size();
    std::size_t bytesDone = byteOrderMarkSize;
    std::size_t textDone = 0;
    std::string result = m_bytes.substr(0, bytesDone);
    for (const Edit &edit : edits) {
        const std::size_t end = edit.offset + edit.expected.size();
        if (edit.offset < textDone || end > content.size() || slice(content, edit.offset, end) != edit.expected) {
            throw Error(QCoreApplication::translate("Document", "The fix of “%1” overlaps another fix.")
                            .arg(toQString(edit.expected)));
        }
        const std::size_t kept = encoded(slice(content, textDone, edit.offset)).size();
        result.append(m_bytes, bytesDone, kept);
        result += encoded(edit.replacement);
        bytesDone += kept + encoded(edit.expected).size();
        textDone = end;
    }
    return result.append(m_bytes, bytesDone);
}

TextOfFile textsBelow(std::string root)
{
    return [root = std::move(root)](std::string_view path) {
        return std::string(Document(readFile(root + '/' + std::string(path), maxFileSize).bytes).text());
    };
}

} // namespace stet
