#include "engine/text/document.h"

#include "engine/base/error.h"
#include "engine/base/limits.h"
#include "engine/base/system.h"
#include "engine/text/ascii.h"

#include <QCoreApplication>
#include <QStringDecoder>
#include <QStringEncoder>

namespace stet {

Document::Document(std::string bytes) : m_bytes(std::move(bytes)), m_marked(QStringConverter::encodingForData(m_bytes))
{
    if (isUtf16()) {
        const QString text = QStringDecoder(*m_marked)(m_bytes);
        // A lone surrogate must stay one unit wide, or the offsets after it would shift. So must a second
        // byte order mark, which Qt would drop if it came first.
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
    return m_marked == QStringConverter::Utf16LE || m_marked == QStringConverter::Utf16BE;
}

std::string_view Document::text() const
{
    if (isUtf16() || !m_decoded.empty())
        return m_decoded;
    return std::string_view(m_bytes).substr(m_marked == QStringConverter::Utf8 ? 3 : 0);
}

bool Document::isBinary() const
{
    // The same test as git's.
    return text().substr(0, 8000).contains('\0');
}

std::string Document::encoded(std::string_view text) const
{
    if (!m_marked || !isUtf16())
        return std::string(text);
    const QString decoded
        = QStringDecoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom)(QByteArrayView(text));
    return QByteArray(QStringEncoder(*m_marked)(decoded)).toStdString();
}

std::string Document::spliced(const std::vector<Edit> &edits) const
{
    const std::string_view content = text();
    std::size_t bytesDone = isUtf16() ? 2 : m_bytes.size() - content.size();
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
