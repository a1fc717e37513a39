#pragma once

#include "engine/base/bytes.h"
#include "engine/git/repository.h"

#include <QTemporaryFile>

namespace stet {

/// One file of the cache, in `stet/cache` of the git folder. It is mapped for reading and replaced as a whole, so that
/// simultaneous runs do not disturb each other. It holds uncommitted text, so each user has a file of their own that
/// nobody else can read.
class CacheFile {
public:
    /// `identity` identifies the build of the program and its data. A file that was written with another one counts as
    /// empty.
    CacheFile(const Repository &repository, std::string_view name, Digest identity);

    /// What the file held at the first call, or nothing if it is missing. The view is valid as long as this object is.
    /// The caller has to check it for damage.
    std::string_view content();
    /// Lets the system free the memory of the content. The view stays valid, and is read from the disk again when it is
    /// used.
    void dropPages() const;

    /// Writes the next version to a temporary file. Failures are not reported, since they only make the next scan
    /// slower.
    class Writer {
    public:
        explicit Writer(const CacheFile &target) : m_target(target) {}

        void append(std::string_view bytes);
        /// The number of bytes appended so far.
        std::size_t size() const { return m_size; }
        void replaceTarget();

    private:
        void flush();
        bool open();

        const CacheFile &m_target;
        std::optional<QTemporaryFile> m_file;
        std::string m_buffer;
        std::size_t m_size = 0;
        bool m_hasFailed = false;
    };

private:
    bool makeFolder() const;
    void removeLeftovers() const;

    const Repository &m_repository;
    std::string m_folder;
    std::string m_path;
    Digest m_identity;
    QFile m_file;
    std::optional<std::string_view> m_content;
};

/// A digest of the files' names, sizes and times, which changes when one of them does.
Digest versionOfFiles(const QStringList &paths);

} // namespace stet
