#pragma once

#include "engine/text/document.h"
#include "engine/text/lines.h"
#include "models/diff/linecolourer.h"

#include <QThreadPool>

#include <list>
#include <set>
#include <stop_token>

namespace stet {

/// A file as the diff shows it.
struct ShownFile {
    explicit ShownFile(std::string bytes) : document(std::move(bytes)), lines(document.text()) {}

    Document document;
    LineIndex lines;
    /// The numbers of the lines that HEAD does not have.
    std::set<int> uncommitted;
    /// The syntax colours of each line, from the first. It grows as the highlighter advances.
    std::vector<std::vector<ColourRun>> colours;
};

/// Reads a file for the diff. It does not throw: a file that cannot be read comes back empty.
using ShownFileReader = std::function<std::shared_ptr<ShownFile>(const std::string &path)>;

/// Caches the files that a diff view has shown most recently. One background thread reads them, and another highlights
/// their syntax.
class FileCache : public QObject {
    Q_OBJECT

public:
    FileCache();
    ~FileCache() override;

    /// Returns null and starts reading if the file is not cached yet. The file is highlighted only down to
    /// `lastColouredLine`, since a list shows one line each of many files.
    std::shared_ptr<const ShownFile> file(const std::string &path, int lastColouredLine);
    /// Empties the cache and cancels all work in progress.
    void reset(ShownFileReader reader, bool isDark);

Q_SIGNALS:
    void textArrived(const std::string &path);
    void coloursArrived(const std::string &path, int firstLine, int lastLine);

private:
    /// The highlighter's progress in one file. Only the colouring thread uses it.
    struct Colouring {
        std::optional<LineColourer> colourer;
        int linesDone = 0;
    };

    struct Entry {
        std::string path;
        std::shared_ptr<ShownFile> file;
        std::stop_source work;
        int lastColouredLine = 0;
        std::shared_ptr<Colouring> colouring = std::make_shared<Colouring>();
    };

    void read(Entry &entry);
    void colour(const Entry &entry);

    ShownFileReader m_read;
    bool m_isDark = false;
    /// The most recently used entry comes first.
    std::list<Entry> m_entries;
    int m_requests = 0;
    QThreadPool m_reader;
    QThreadPool m_colourer;
};

} // namespace stet
