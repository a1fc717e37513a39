#include "engine/cache/cachefile.h"

#include "engine/base/error.h"
#include "engine/base/packing.h"
#include "engine/base/system.h"
#include "engine/text/ascii.h"
#include "engine/text/files.h"

#include <QDir>
#include <QTimeZone>

#include <filesystem>

namespace stet {

CacheFile::CacheFile(const Repository &repository, std::string_view name, Digest identity)
    : m_repository(repository)
    , m_folder(repository.stetFolder() + "/cache")
    , m_path(m_folder + '/' + std::string(name) + ".user" + std::to_string(userId()))
    , m_identity(digestOf(name, identity))
    , m_file(toQString(m_path))
{
}

std::string_view CacheFile::content()
{
    if (m_content)
        return *m_content;
    const bool isOpen = QFileInfo(m_file).isFile() && m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    const auto size = std::size_t(isOpen ? m_file.size() : 0);
    const uchar *mapped = size > sizeof m_identity ? m_file.map(0, qint64(size)) : nullptr;
    const std::string_view whole(reinterpret_cast<const char *>(mapped), mapped ? size : 0);
    const bool isOfThisBuild = !whole.empty() && elementAt<Digest>(whole, 0) == m_identity;
    return m_content.emplace(isOfThisBuild ? whole.substr(sizeof m_identity) : std::string_view());
}

void CacheFile::dropPages() const { dropMappedPages(m_content.value_or(std::string_view())); }

bool CacheFile::makeFolder() const
{
    try {
        m_repository.makeStetFolder();
    } catch (const Error &) {
        return false;
    }
    std::error_code ignored;
    if (std::filesystem::create_directory(m_folder, ignored))
        m_repository.share(m_folder);
    // A symlink is refused, since it could lead out of the repository to a place that others can read.
    return isFolder(m_folder);
}

/// Removes the temporary files of killed runs, and the files of an earlier release, which no run will read or replace.
void CacheFile::removeLeftovers() const
{
    constexpr int secondsToWrite = 600;
    const QStringList names{"partial-*", "counts-0", "findings-*", "ends-*"};
    for (const QFileInfo &file : QDir(toQString(m_folder)).entryInfoList(names, QDir::Files)) {
        const bool mayStillBeWritten = file.fileName().startsWith("partial-")
            && file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) < secondsToWrite;
        if (!mayStillBeWritten)
            QFile::remove(file.filePath());
    }
}

void CacheFile::Writer::append(std::string_view bytes)
{
    constexpr std::size_t bufferSize = 256 << 10;
    m_size += bytes.size();
    m_buffer.append(bytes);
    if (m_buffer.size() >= bufferSize)
        flush();
}

bool CacheFile::Writer::open()
{
    std::string head;
    appendElement(head, m_target.m_identity);
    // Qt gives only the owner access to a temporary file.
    QTemporaryFile &file = m_file.emplace(toQString(m_target.m_folder) + "/partial-XXXXXX");
    return m_target.makeFolder() && file.open() && file.write(head.data(), std::ssize(head)) == std::ssize(head);
}

void CacheFile::Writer::flush()
{
    if (!m_hasFailed && !m_file)
        m_hasFailed = !open();
    if (!m_hasFailed && m_file)
        m_hasFailed = m_file->write(m_buffer.data(), std::ssize(m_buffer)) != std::ssize(m_buffer);
    m_buffer.clear();
}

void CacheFile::Writer::replaceTarget()
{
    flush();
    if (m_hasFailed || !m_file || !m_file->flush())
        return;
    std::error_code ignored;
    // No fsync is needed: if a crash leaves the file incomplete, it fails its checksums.
    std::filesystem::rename(m_file->fileName().toStdString(), m_target.m_path, ignored);
    m_target.removeLeftovers();
}

Digest versionOfFiles(const QStringList &paths)
{
    Packer stamps;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        stamps(file.fileName(), file.size(), file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch());
    }
    return digestOf(stamps.bytes);
}

} // namespace stet
