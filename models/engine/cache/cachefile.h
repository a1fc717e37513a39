#pragma once

#include "engine/base/bytes.h"
#include "engine/git/repository.h"

#include <QTemporaryFile>

namespace stet {

/// A file in `stet/cache` of the git folder. It is mapped for reading and replaced whole, so that runs at the same
/// time do not disturb each other. It holds uncommitted text, so each user has one that nobody else can read.
class CacheFile {
public:
    /// `identity` stands for the program and its data. What was written under another one is not seen.
    CacheFile(const Repository &repository, std::string_view name, Digest identity);

    /// What it held at the first call, for as long as this lasts. Nothing in it is checked.
    std::string_view content();
    /// Lets the system take back the memory of what has been read. What is used again is read again.
    void dropPages() const;

    /// Writes the next version. It fails in silence, since a scan is only slower for that.
    class Writer {
    public:
        explicit Writer(const CacheFile &target) : m_target(target) {}

        void append(std::string_view bytes);
        /// Of the content so far.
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

/// The same until one of these files is replaced or changed.
Digest digestOfStamps(const QStringList &paths);

} // namespace stet
