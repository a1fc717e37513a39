#include "models/diff/filecache.h"

#include <KSyntaxHighlighting/Definition>

namespace stet {

FileCache::FileCache()
{
    // The threads never expire, since one holds a repository open and the other has loaded its syntax definitions.
    for (QThreadPool *pool : {&m_reader, &m_colourer}) {
        pool->setMaxThreadCount(1);
        pool->setExpiryTimeout(-1);
    }
    m_colourer.setThreadPriority(QThread::IdlePriority);
}

FileCache::~FileCache() { reset({}, false); }

std::shared_ptr<const ShownFile> FileCache::file(const std::string &path, int lastColouredLine)
{
    constexpr std::size_t mostFiles = 256;
    if (const auto found = std::ranges::find(m_entries, path, &Entry::path); found != m_entries.end()) {
        m_entries.splice(m_entries.begin(), m_entries, found);
        if (lastColouredLine > found->lastColouredLine) {
            found->lastColouredLine = lastColouredLine;
            if (found->file)
                colour(*found);
        }
        return found->file;
    }
    if (m_entries.size() == mostFiles) {
        m_entries.back().work.request_stop();
        m_entries.pop_back();
    }
    read(m_entries.emplace_front(Entry{.path = path, .lastColouredLine = lastColouredLine}));
    return nullptr;
}

void FileCache::read(Entry &entry)
{
    // An entry's work is stopped before the entry is removed, so `entry` is valid as long as no stop was requested.
    m_reader.start([this, &entry, path = entry.path, read = m_read, stop = entry.work.get_token()] {
        if (stop.stop_requested())
            return;
        QMetaObject::invokeMethod(this, [this, &entry, path, stop, file = read(path)] {
            if (stop.stop_requested())
                return;
            entry.file = file;
            colour(entry);
            Q_EMIT textArrived(path);
        });
    });
}

void FileCache::colour(const Entry &entry)
{
    constexpr int linesPerDelivery = 1000;
    const auto work = [this, path = entry.path, file = entry.file, isDark = m_isDark, stop = entry.work.get_token(),
                       colouring = entry.colouring, wanted = entry.lastColouredLine] {
        if (stop.stop_requested())
            return;
        if (!colouring->colourer)
            colouring->colourer.emplace(path, file->document.text(), isDark);
        LineColourer &colourer = *colouring->colourer;
        const int lineCount = colourer.definition().isValid() ? std::min(wanted, file->lines.count()) : 0;
        std::vector<std::vector<ColourRun>> done;
        while (colouring->linesDone < lineCount && !stop.stop_requested()) {
            const int line = ++colouring->linesDone;
            done.push_back(colourer.coloursOf(file->lines.line(line)));
            if (line % linesPerDelivery != 0 && line != lineCount)
                continue;
            QMetaObject::invokeMethod(this, [this, path, file, line, more = std::exchange(done, {})]() mutable {
                std::ranges::move(more, std::back_inserter(file->colours));
                Q_EMIT coloursArrived(path, line + 1 - int(more.size()), line);
            });
        }
    };
    // The latest request gets the highest priority, because it is for what is on the screen.
    m_colourer.start(work, ++m_requests);
}

void FileCache::reset(ShownFileReader reader, bool isDark)
{
    for (Entry &entry : m_entries)
        entry.work.request_stop();
    m_entries.clear();
    m_read = std::move(reader);
    m_isDark = isDark;
}

} // namespace stet
